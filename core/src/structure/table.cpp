#include "structure/table.hpp"

#include <algorithm>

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
  title_rows_ = count_title_rows();
}

// A title is the only cell of its row. It lies across the table from the left, or stands above a
// row of several names. A cell that spans only later columns is the name of that group.
std::size_t Table::count_title_rows() const {
  const auto header = rows().first(header_rows_);
  const bool has_names =
      std::ranges::any_of(header, [](const Row& row) { return row.cells.size() > 1; });
  const auto is_title = [&](const Row& row) {
    if (row.cells.size() != 1 || row.cells[0].row_span > 1) return false;
    return row.cells[0].column_span > 1 ? row.cells[0].column == 0 : has_names;
  };
  return std::ranges::find_if_not(header, is_title) - header.begin();
}

Slice Table::column_names() const {
  if (title_rows_ == header_rows_) return {};
  return {rows_[title_rows_].slice.start, header().end};
}

Slice Table::header() const {
  return header_rows_ == 0 ? Slice()
                           : Slice{rows_.front().slice.start, rows_[header_rows_ - 1].slice.end};
}

}  // namespace verbatim
