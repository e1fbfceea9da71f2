#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {

// One line of the source, from which containers take their markers and indentation. Indentation
// counts in columns, so a tab can be taken in part.
class Line {
 public:
  explicit Line(std::string_view source) : source_(source) {}

  // Moves to the line that starts at `start`.
  void read(std::size_t start) {
    at_ = start;
    end_ = line_end(source_, start);
    next_ = next_line(source_, end_);
    column_ = 0;
    is_within_tab_ = false;
    find_text();
  }

  // The columns of indentation that are not yet taken.
  [[nodiscard]] std::size_t indent() const { return text_column_ - column_; }
  [[nodiscard]] bool is_blank() const { return text_ == end_; }

  // What follows the indentation, without the line ending.
  [[nodiscard]] Span span() const { return {text_, end_}; }
  [[nodiscard]] std::string_view text() const { return slice(source_, span()); }
  [[nodiscard]] char first() const { return peek(source_, text_); }

  [[nodiscard]] std::size_t next() const { return next_; }

  // All that is not yet taken, with the line ending.
  [[nodiscard]] Span rest() const { return {at_ + (is_within_tab_ ? 1 : 0), next_}; }
  // The columns that are left of a tab just before that.
  [[nodiscard]] std::uint8_t padding() const {
    return static_cast<std::uint8_t>(is_within_tab_ ? tab_stop(column_) - column_ : 0);
  }

  // Passes over the lines before the one that holds `offset`, and returns them.
  Span skip_to_line_of(std::size_t offset) {
    const std::size_t start = next_;
    for (next_ = offset; next_ > start && !is_line_ending(source_[next_ - 1]);) --next_;
    return {start, next_};
  }

  // Passes over all the lines before the one that starts at `start`.
  void skip_to(std::size_t start) { next_ = start; }

  // Takes that many columns of indentation, or all that there is.
  void take_indent(std::size_t columns) {
    const std::size_t goal = column_ + std::min(columns, indent());
    while (column_ < goal) {
      const std::size_t after = source_[at_] == '\t' ? tab_stop(column_) : column_ + 1;
      is_within_tab_ = after > goal;
      column_ = std::min(after, goal);
      if (!is_within_tab_) ++at_;
    }
  }

  // Takes the indentation, and a marker of that many bytes.
  void take_marker(std::size_t size) {
    at_ = text_ + size;
    column_ = text_column_ + size;
    is_within_tab_ = false;
    find_text();
  }

 private:
  static std::size_t tab_stop(std::size_t column) { return column + 4 - column % 4; }

  void find_text() {
    std::size_t at = at_;
    std::size_t column = column_;
    for (; at < end_ && markdown::is_blank(source_[at]); ++at) {
      column = source_[at] == '\t' ? tab_stop(column) : column + 1;
    }
    text_ = at;
    text_column_ = column;
  }

  std::string_view source_;
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  std::size_t next_ = 0;
  std::size_t column_ = 0;
  std::size_t text_ = 0;
  std::size_t text_column_ = 0;
  bool is_within_tab_ = false;
};

}  // namespace verbatim::markdown
