// Keeps a document's text from being read as markup, with no more backslashes than that takes.
#pragma once

#include <string>
#include <string_view>

#include "text/slice.hpp"

namespace verbatim {

enum class Setting { paragraph, heading, cell };

// For the stretches of one paragraph, heading or cell, in order. They have no line end.
class Escaper {
 public:
  Escaper(std::string_view block, Setting setting) : block_(block), setting_(setting) {}

  // `starts_line` says that no markup has been written on the line yet.
  void append(Slice stretch, bool starts_line, bool is_in_link, std::string& out);

 private:
  [[nodiscard]] char at(std::size_t position) const {
    return position < block_.size() ? block_[position] : ' ';
  }
  [[nodiscard]] std::size_t find_block_marker(std::size_t start) const;
  bool is_markup(std::size_t position, Slice stretch, bool is_in_link);

  std::string_view block_;
  Setting setting_;
  bool has_dollar_ = false;
};

// A code span, with its backticks.
void append_code(std::string_view code, Setting setting, std::string& out);
// What stands in the brackets after a link's text.
void append_destination(std::string_view url, std::string& out);

std::size_t longest_run_of_backticks(std::string_view text);

}  // namespace verbatim
