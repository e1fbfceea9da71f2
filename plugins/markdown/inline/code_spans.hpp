#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>

#include "markdown/node.hpp"

namespace verbatim::markdown {

// Takes one space or line ending from each end, if both have one and there is something else.
Span without_padding(std::string_view text, Span code);

// Finds the code spans of one text, from left to right.
class CodeSpans {
 public:
  // The run of backticks that closes this one. It is empty if there is none.
  Span find_closer(std::string_view text, Span opener);

  void reset() { last_run_.reset(); }

 private:
  // Where the last run of each length starts. It is made when a search first fails, so that no
  // other does: that keeps runs of many lengths linear.
  std::optional<std::unordered_map<std::size_t, std::size_t>> last_run_;
};

}  // namespace verbatim::markdown
