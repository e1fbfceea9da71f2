// The part of MarkdownWriter that writes tables. A cell that spans others stands in the first.
#include <algorithm>

#include "markdown/writer.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// As in the text, a gap between two cells is bounded, so that the output stays linear.
std::size_t gap_before(std::span<const Table::Cell> row, std::size_t cell) {
  constexpr std::int64_t widest_gap = 64;
  const std::int64_t free = cell == 0 ? 0 : row[cell - 1].column + 1;
  return std::min(row[cell].column - free, widest_gap);
}

std::size_t width_of(std::span<const Table::Cell> row) {
  std::size_t width = row.size();
  for (std::size_t cell = 0; cell < row.size(); ++cell) width += gap_before(row, cell);
  return width;
}

}  // namespace

const Table& MarkdownWriter::table_at(std::size_t index) {
  return tables_.try_emplace(index, structure_, index).first->second;
}

std::vector<const Table::Row*> MarkdownWriter::selected_of(std::span<const Table::Row> all) const {
  std::vector<const Table::Row*> rows;
  if (all.empty()) return rows;
  for (const Slice selected : selected_in({all.front().slice.start, all.back().slice.end})) {
    auto row = std::ranges::partition_point(
        all, [&](const Table::Row& one) { return one.slice.end <= selected.start; });
    for (; row != all.end() && row->slice.start < selected.end; ++row) {
      if (row->slice.size() > 0 && (rows.empty() || rows.back() != &*row)) rows.push_back(&*row);
    }
  }
  return rows;
}

// Markdown has one header row, and no titles. So those stand before the table, and the later rows
// of a header are its first rows.
void MarkdownWriter::write_table(const Table& table) {
  const std::span<const Table::Row> all = table.rows();
  for (const Table::Row* title : selected_of(all.first(table.title_rows()))) {
    write_content(table.cells_of(*title).front().block, Breaks::paragraphs);
  }
  std::vector<const Table::Row*> rows = selected_of(all.subspan(table.title_rows()));
  if (rows.empty()) return;

  // The rows of the header that lie before the selection are written all the same, if they are
  // short.
  std::vector<const Table::Row*> repeated;
  std::size_t size = table.header().size();
  for (std::size_t row = table.title_rows(); row < table.header_rows(); ++row) {
    if (&all[row] == rows.front() || size > longest_repeated_header) break;
    repeated.push_back(&all[row]);
    size += all[row].cell_count;
  }
  if (size > longest_repeated_header) repeated.clear();
  const bool starts_with_header =
      table.title_rows() < table.header_rows() && rows.front() == &all[table.title_rows()];
  const bool has_header = starts_with_header || !repeated.empty();
  rows.insert(rows.begin(), repeated.begin(), repeated.end());
  std::size_t width = 0;
  for (const Table::Row* row : rows) width = std::max(width, width_of(table.cells_of(*row)));

  lines_.start_block();
  if (has_header) {
    write_row(table.cells_of(*rows.front()), width, !repeated.empty());
  } else {
    write_row({}, width, true);
  }
  lines_.new_line();
  lines_.text += '|';
  for (std::size_t column = 0; column < width; ++column) lines_.text += " --- |";
  constexpr std::size_t widest_padded = 32;
  for (std::size_t row = has_header ? 1 : 0; row < rows.size(); ++row) {
    lines_.new_line();
    write_row(table.cells_of(*rows[row]), width <= widest_padded ? width : 0,
              row < repeated.size());
  }
}

void MarkdownWriter::write_row(std::span<const Table::Cell> row, std::size_t width, bool is_whole) {
  const auto write_empty = [&](std::size_t count) {
    for (; count > 0; --count) lines_.text += " |";
  };
  lines_.text += '|';
  for (std::size_t cell = 0; cell < row.size(); ++cell) {
    write_empty(gap_before(row, cell));
    const std::size_t index = row[cell].block;
    const Block block = structure_[index];
    const Slice slice = trimmed(text_, is_whole ? block.slice : clipped(block.slice));
    const bool is_left_out = slice.size() == 0 && block.slice.size() != 0;
    lines_.text += ' ';
    const std::size_t before = lines_.text.size();
    if (!is_left_out) {
      inlines_.write(slice, structure_.between(index + 1, block.after), Setting::cell);
    }
    if (lines_.text.size() > before) lines_.text += ' ';
    lines_.text += '|';
  }
  write_empty(width - std::min(width, width_of(row)));
}

}  // namespace verbatim
