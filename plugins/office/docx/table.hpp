// Where the cells of a Word table stand in its grid.
#pragma once

#include <cstdint>
#include <vector>

#include "office/flow/flow.hpp"

namespace verbatim::office::docx {

class TableGrid {
 public:
  struct Cell {
    std::uint64_t start;  // Of its markup.
    std::int64_t column;
    std::int64_t column_span;
    std::int64_t row_span;
    bool is_header;
  };

  explicit TableGrid(Element table);

  // Null for a cell that is deleted, or merged into another.
  [[nodiscard]] const Cell* find(Element cell) const;

  static bool is_deleted(Element row);

 private:
  std::vector<Cell> cells_;
};

}  // namespace verbatim::office::docx
