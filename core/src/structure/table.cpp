#include "structure/table.hpp"

namespace verbatim {

Table::Table(const Structure& structure, std::size_t block)
    : is_layout_(structure[block].is_layout) {
  each_child(structure.blocks(), block, BlockType::row, [&](std::size_t index) {
    const std::size_t likely_cells = rows_.empty() ? 0 : rows_.back().cells.size();
    Row& row = rows_.emplace_back(Row{index, structure[index].slice});
    row.cells.reserve(likely_cells);
    each_child(structure.blocks(), index, BlockType::cell, [&](std::size_t child) {
      const Block& cell = structure[child];
      row.cells.push_back({child, cell.number, cell.row_span, cell.column_span, cell.is_header});
    });
    if (structure[index].is_header) ++header_rows_;
  });
}

Slice Table::header() const {
  return header_rows_ == 0 ? Slice()
                           : Slice{rows_.front().slice.start, rows_[header_rows_ - 1].slice.end};
}

}  // namespace verbatim
