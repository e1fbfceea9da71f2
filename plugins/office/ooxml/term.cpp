#include "office/ooxml/term.hpp"

#include <algorithm>

#include "markup/utf8.hpp"

namespace verbatim::office::ooxml {
namespace {

constexpr std::size_t longest_term = 64;
constexpr std::string_view minus_sign = "−";

bool is_sum(std::string_view text) {
  return std::min(text.find_first_of("+-", 1), text.find(minus_sign, 1)) != std::string_view::npos;
}

}  // namespace

void Term::add_text(std::string_view text) {
  if (text.empty()) return;
  text_ += text.substr(0, longest_term - text_.size());
  last_ = Form::closed;
}

void Term::add_structure(Form form) {
  ++structures_;
  last_ = form;
}

void Term::add(const Term& other) {
  if (other.is_empty()) return;
  add_text(other.text_);
  structures_ += other.structures_;
  last_ = other.last_;
}

bool Term::needs_brackets(Role role) const {
  std::string_view text = text_;
  // A script is often put on just the last letter or bracket of what it belongs to.
  if (role == Role::base) return last_ >= Form::raised || (is_sum(text) && !text.ends_with(')'));
  if (structures_ != 0) {
    const Form loosest = role == Role::operand ? Form::raised : Form::closed;
    return structures_ > 1 || !text.empty() || last_ > loosest;
  }
  if (text.size() == longest_term) return true;
  if (text.empty() || markup::first_character(text).size == text.size()) return false;
  if (text.starts_with('(') && text.find(')') == text.size() - 1) return false;
  if (role == Role::script && text.starts_with('-')) text.remove_prefix(1);
  if (role == Role::script && text.starts_with(minus_sign)) text.remove_prefix(minus_sign.size());
  return text.find_first_not_of("0123456789.") != std::string_view::npos;
}

}  // namespace verbatim::office::ooxml
