// The part of MarkdownWriter that writes tables. A cell that spans others stands in the first.
#include <algorithm>

#include "markdown/writer.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// As in the text, a gap between two cells is bounded, so that the output stays linear.
std::size_t gap_before(const Table::Row& row, std::size_t cell) {
  constexpr std::int64_t widest_gap = 64;
  const std::int64_t free = cell == 0 ? 0 : row.cells[cell - 1].column + 1;
  return std::min(row.cells[cell].column - free, widest_gap);
}

std::size_t width_of(const Table::Row& row) {
  std::size_t width = row.cells.size();
  for (std::size_t cell = 0; cell < row.cells.size(); ++cell) width += gap_before(row, cell);
  return width;
}

}  // namespace

const Table& MarkdownWriter::table_at(std::size_t index) {
  return tables_.try_emplace(index, structure_, index).first->second;
}

void MarkdownWriter::write_table(const Table& table) {
  const std::span<const Table::Row> all = table.rows();
  std::vector<const Table::Row*> rows;
  for (const Slice selected : selected_in({all.front().slice.start, all.back().slice.end})) {
    auto row = std::ranges::partition_point(
        all, [&](const Table::Row& one) { return one.slice.end <= selected.start; });
    for (; row != all.end() && row->slice.start < selected.end; ++row) {
      if (row->slice.size() > 0 && (rows.empty() || rows.back() != &*row)) rows.push_back(&*row);
    }
  }
  if (rows.empty()) return;

  const Table::Row none{};
  const Table::Row* header = table.header_rows() > 0 ? &all.front() : &none;
  const bool is_repeated = header != rows.front();
  if (!is_repeated) rows.erase(rows.begin());
  if (is_repeated && header->slice.size() + header->cells.size() > longest_repeated_header)
    header = &none;
  std::size_t width = width_of(*header);
  for (const Table::Row* row : rows) width = std::max(width, width_of(*row));

  lines_.start_block();
  write_row(*header, width, is_repeated);
  lines_.new_line();
  lines_.text += '|';
  for (std::size_t column = 0; column < width; ++column) lines_.text += " --- |";
  constexpr std::size_t widest_padded = 32;
  for (const Table::Row* row : rows) {
    lines_.new_line();
    write_row(*row, width <= widest_padded ? width : 0, false);
  }
}

void MarkdownWriter::write_row(const Table::Row& row, std::size_t width, bool is_whole) {
  const auto write_empty = [&](std::size_t count) {
    for (; count > 0; --count) lines_.text += " |";
  };
  lines_.text += '|';
  for (std::size_t cell = 0; cell < row.cells.size(); ++cell) {
    write_empty(gap_before(row, cell));
    const std::size_t index = row.cells[cell].block;
    const Block& block = structure_[index];
    const Slice slice = trimmed(text_, is_whole ? block.slice : clipped(block.slice));
    const bool is_left_out = slice.size() == 0 && block.slice.size() != 0;
    const std::size_t before = (lines_.text += ' ').size();
    if (!is_left_out) {
      inlines_.write(slice, structure_.blocks().subspan(index + 1, block.after - index - 1),
                     Setting::cell);
    }
    lines_.text += lines_.text.size() > before ? " |" : "|";
  }
  write_empty(width - std::min(width, width_of(row)));
}

}  // namespace verbatim
