// The header that a chunk or a hit repeats, if it lies further down in a table.
#pragma once

#include <map>
#include <string_view>

#include "rendition/rendition.hpp"

namespace verbatim {

class TableHeaders {
 public:
  // The rendition needs Table::blocks.
  explicit TableHeaders(const Rendition& rendition)
      : structure_(*rendition.structure), text_(rendition.text) {}

  // Empty, unless the position is in a table and below its header.
  std::string_view above(std::size_t at);

 private:
  const Structure& structure_;
  std::string_view text_;
  std::map<std::size_t, Slice> headers_;
};

}  // namespace verbatim
