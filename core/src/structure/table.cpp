#include "structure/table.hpp"

#include <algorithm>

namespace verbatim {

Table::Table(const Structure& structure, std::size_t block)
    : blocks_(&structure.blocks()), is_layout_(structure[block].is_layout) {
  each_child(*blocks_, block, BlockType::row, [&](std::size_t index) {
    Row& row = rows_.emplace_back(Row{index, structure[index].slice});
    each_child(*blocks_, index, BlockType::cell, [&](std::size_t /*cell*/) { ++row.cell_count; });
    if (structure[index].is_header) ++header_rows_;
  });
  title_rows_ = count_title_rows();
}

std::vector<Table::Cell> Table::cells_of(const Row& row) const {
  std::vector<Cell> cells;
  cells.reserve(row.cell_count);
  each_child(*blocks_, row.block, BlockType::cell, [&](std::size_t index) {
    const Block cell = (*blocks_)[index];
    cells.emplace_back(index, cell.number, cell.row_span, cell.column_span, cell.is_header);
  });
  return cells;
}

// A title is the only cell of its row. It lies across the table from the left, or stands above a
// row of several names. A cell that spans only later columns is the name of that group.
std::size_t Table::count_title_rows() const {
  const auto header = rows().first(header_rows_);
  const bool has_names =
      std::ranges::any_of(header, [](const Row& row) { return row.cell_count > 1; });
  const auto is_title = [&](const Row& row) {
    if (row.cell_count != 1) return false;
    const Cell cell = cells_of(row).front();
    if (cell.row_span > 1) return false;
    return cell.column_span > 1 ? cell.column == 0 : has_names;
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
