// The rows of a GFM table.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "markdown/node.hpp"

namespace verbatim::markdown {

// Gives the cells of one row, from left to right.
class Cells {
 public:
  Cells(std::string_view text, Span row);

  // What stands between two pipes, without the white space around it.
  std::optional<Span> next();

 private:
  std::string_view text_;  // It ends where the row does.
  std::size_t at_;
};

// Whether the line is the "| --- | :-: |" under a header. If so, `columns` has each alignment.
bool scan_delimiter_row(std::string_view line, std::vector<Alignment>& columns);

}  // namespace verbatim::markdown
