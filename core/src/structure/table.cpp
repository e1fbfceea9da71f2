#include "structure/table.hpp"

#include <algorithm>

#include "text/boundaries.hpp"

namespace verbatim {

Table::Table(const Structure& structure, std::size_t block) {
  std::vector<std::size_t> covered;  // For each column, the first row that no cell above reaches.
  for (std::size_t child = block + 1; child < structure[block].after;
       child = structure[child].after) {
    if (structure[child].type == BlockType::row) add_row(structure, child, covered);
  }
  const auto is_header = [&](const Row& row) {
    return row.slice.size() > 0 && std::ranges::all_of(row.cells, [&](const Cell& cell) {
             return cell.is_header || structure[cell.block].slice.size() == 0;
           });
  };
  header_rows_ = std::ranges::find_if_not(rows_, is_header) - rows_.begin();
  is_layout_ = structure.flag(structure[block], "layout") == true || looks_like_layout(structure);
}

void Table::add_row(const Structure& structure, std::size_t block,
                    std::vector<std::size_t>& covered) {
  // Spans are followed only so far, which bounds the cost of a row.
  constexpr std::int64_t widest = 256;
  constexpr std::int64_t longest_span = INT32_MAX;
  const std::size_t likely_cells = rows_.empty() ? 0 : rows_.back().cells.size();
  Row& row = rows_.emplace_back(Row{block, structure[block].slice});
  row.cells.reserve(likely_cells);
  std::int64_t free = 0;
  for (std::size_t child = block + 1; child < structure[block].after;
       child = structure[child].after) {
    const Block& cell = structure[child];
    if (cell.type != BlockType::cell) continue;
    const auto number = [&](std::string_view name, std::int64_t least) {
      return std::clamp(structure.integer(cell, name).value_or(least), least,
                        std::max(least, longest_span));
    };
    std::int64_t column = number("gridColumn", free);
    while (column < std::ssize(covered) && covered[column] >= rows_.size()) ++column;
    const Cell& placed =
        row.cells.emplace_back(Cell{child, column, number("rowSpan", 1), number("colSpan", 1),
                                    structure.flag(cell, "header") == true});
    free = column + placed.column_span;
    if (placed.row_span == 1 || column >= widest) continue;
    const std::int64_t end = std::min(free, widest);
    covered.resize(std::max(std::ssize(covered), end));
    std::fill(covered.begin() + column, covered.begin() + end, rows_.size() - 1 + placed.row_span);
  }
}

bool Table::looks_like_layout(const Structure& structure) const {
  constexpr std::size_t longest_cell = 2000;
  const std::string_view text = structure.text();
  std::size_t end = rows_.empty() ? 0 : rows_.front().slice.start;
  std::int64_t last_column = 0;
  bool has_paragraphs = false;
  bool has_long_cell = false;
  for (const Row& row : rows_) {
    for (const Cell& cell : row.cells) {
      const Slice slice = structure[cell.block].slice;
      if (trimmed(text, {std::exchange(end, slice.end), slice.start}).size() != 0) return true;
      if (slice.size() != 0) last_column = std::max(last_column, cell.column);
      has_paragraphs |= rows_.size() == 1 && slice.of(text).find("\n\n") != std::string_view::npos;
      has_long_cell |=
          slice.size() > longest_cell && slice.of(text).find('\n') != std::string_view::npos;
    }
  }
  if (rows_.empty() || trimmed(text, {end, rows_.back().slice.end}).size() != 0) return true;
  return header_rows_ == 0 && (last_column == 0 || has_paragraphs || has_long_cell);
}

Slice Table::header() const {
  return header_rows_ == 0 ? Slice()
                           : Slice{rows_.front().slice.start, rows_[header_rows_ - 1].slice.end};
}

}  // namespace verbatim
