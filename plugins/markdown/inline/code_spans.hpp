#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>

#include "markdown/inline/inlines.hpp"

namespace verbatim::markdown {

// Finds the code spans of one text, from left to right.
class CodeSpans {
 public:
  // The code span that this run of backticks opens.
  std::optional<Inline> scan(std::string_view text, Span opener);

  void reset() { last_run_.reset(); }

 private:
  // Where the last run of each length starts. It is made when a search first fails, so that no
  // other does: that keeps runs of many lengths linear.
  std::optional<std::unordered_map<std::size_t, std::size_t>> last_run_;
};

}  // namespace verbatim::markdown
