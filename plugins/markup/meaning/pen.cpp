#include "markup/meaning/pen.hpp"

#include <utility>

#include "markup/ascii.hpp"
#include "markup/spacing.hpp"

namespace verbatim::markup {
namespace {

bool is_capital(char byte) { return byte != to_lower(byte); }

// Beyond ASCII, it goes by the first bytes of the alphabets that put spaces between words.
bool starts_word(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  return is_alphanumeric(text.front()) || text.front() == '(' || (lead >= 0xC3 && lead <= 0xDB) ||
         text.starts_with("\u221A") || text.starts_with("\xF0\x9D");
}

bool ends_word(std::string_view text) {
  std::size_t at = text.size() - 1;
  while (at > 0 && (text[at] & 0xC0) == 0x80) --at;
  return text.back() == ')' || (text.back() != '(' && starts_word(text.substr(at)));
}

bool needs_space(Apart apart, std::string_view before, std::string_view after) {
  if (apart == Apart::never || before.empty()) return false;
  if (apart == Apart::words) return ends_word(before) && starts_word(after);
  if (is_digit(before.back()) && is_digit(after.front())) return true;
  if (apart != Apart::names || !is_alphanumeric(before.back())) return false;
  // One digit after a letter may be a subscript.
  const bool is_number = after.size() > 1 && is_digit(after[0]) && is_digit(after[1]);
  return is_number || (!is_capital(before.back()) && is_capital(after.front()));
}

}  // namespace

void Pen::replacement(Span span, std::string_view text) {
  if (is_waiting_) prepare_for(text);
  runs_.replacement(span, text);
  remember(text);
}

void Pen::generated(Span cause, std::string_view text) {
  if (text.empty()) return;
  if (is_waiting_) prepare_for(text);
  runs_.generated(cause, text);
  remember(text);
}

void Pen::write_space() {
  runs_.mark(plugin::Mark::space);
  last_ = " ";
}

void Pen::remember(std::string_view text) { last_ = copy_ = text; }

void Pen::keep_apart(Apart apart) {
  apart_ = std::max(apart_, apart);
  is_waiting_ = true;
}

void Pen::set_label(Span cause, std::string label) {
  write_label();
  label_ = std::move(label);
  label_cause_ = cause;
  is_waiting_ = true;
}

void Pen::write_label() {
  if (label_.empty()) return;
  runs_.generated(label_cause_, std::exchange(label_, {}));
  write_space();
}

void Pen::prepare_for(std::string_view text) {
  if (text.empty()) return;
  if (needs_space(std::exchange(apart_, Apart::never), last_, text)) write_space();
  const std::string_view words = text.substr(skip_space(text, 0));
  if (words.empty() || (starts_layout_cell_ && is_spacing(words))) return;
  if (std::exchange(starts_layout_cell_, false) && std::exchange(has_text_in_layout_row_, true)) {
    runs_.mark(plugin::Mark::cell);
  }
  // Where the author has typed the number, a style sheet hides the list's own.
  const std::string_view rest = words.substr(std::min(label_.size(), words.size()));
  if (words.starts_with(label_) && (rest.empty() || is_space(rest.front()))) drop_label();
  write_label();
  is_waiting_ = false;
}

}  // namespace verbatim::markup
