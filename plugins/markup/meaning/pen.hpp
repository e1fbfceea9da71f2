// Writes runs, and remembers the end of the line: enough to keep two numbers from touching.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "markup/ascii.hpp"
#include "markup/span.hpp"

namespace verbatim::markup {

// Between which two characters a space is needed. Each includes those before it.
enum class Apart : std::uint8_t {
  never,
  digits,
  names,  // Also a capital after a small letter or a digit, and a number after a letter.
  words,  // Any letters, digits and brackets.
};

class Pen {
 public:
  Pen(std::string_view source, plugin::Runs& runs) : source_(source), runs_(runs) {}

  [[gnu::always_inline]] void verbatim(Span span) {
    const std::string_view text = slice(source_, span);
    if (is_waiting_) [[unlikely]] {
      prepare_for(text);
    }
    runs_.verbatim(span);
    last_ = text;
  }
  void replacement(Span span, std::string_view text);
  void generated(Span cause, std::string_view text);

  void mark(plugin::Mark mark) {
    runs_.mark(mark);
    note_break();
  }
  // Someone else has made a break.
  void note_break() { last_ = {}; }
  // What the line so far ends with.
  [[nodiscard]] std::string_view last() const { return last_; }
  // Whether a digit would now go on with a number, as it would after "12" and "12.".
  [[nodiscard]] bool ends_in_number() const {
    if (last_.empty()) return false;
    const bool has_point = last_.size() > 1 && (last_.back() == '.' || last_.back() == ',');
    return is_digit(last_[last_.size() - (has_point ? 2 : 1)]);
  }

  // Holds for the next text only.
  void keep_apart(Apart apart);

  // In a table that only arranges the page, a tab stands only between two cells that have text.
  void start_layout_cell() { is_waiting_ = starts_layout_cell_ = true; }
  void end_layout_row() { starts_layout_cell_ = has_text_in_layout_row_ = false; }

  // The number of a list item. It waits for text, so that no break comes between the two.
  void set_label(Span cause, std::string label);
  void write_label();
  void drop_label() { label_.clear(); }

 private:
  void prepare_for(std::string_view text);
  void write_space();
  void remember(std::string_view text);

  std::string_view source_;
  plugin::Runs& runs_;
  std::string_view last_;
  bool is_waiting_ = false;
  bool starts_layout_cell_ = false;
  bool has_text_in_layout_row_ = false;
  Apart apart_ = Apart::never;
  std::string label_;
  Span label_cause_{};
  std::string copy_;  // What `last_` views if it is not in the source.
};

}  // namespace verbatim::markup
