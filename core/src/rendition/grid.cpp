#include "rendition/grid.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// A cell stands in the first column that is not taken by one before it or above it.
void settle_columns(Blocks& blocks, std::span<const std::size_t> rows) {
  constexpr std::int64_t widest = 256;  // Spans are followed only so far, which bounds their cost.
  std::vector<std::size_t> covered;  // For each column, the first row that no cell above reaches.
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::int64_t free = 0;
    each_child(blocks, rows[row], BlockType::cell, [&](std::size_t index) {
      Block& cell = blocks.edit(index);
      std::int64_t& column = cell.number;
      column = std::max(column, free);
      while (column < std::ssize(covered) && covered[column] > row) ++column;
      free = column + cell.column_span;
      if (cell.row_span == 1 || column >= widest) return;
      const std::int64_t end = std::min(free, widest);
      covered.resize(std::max(std::ssize(covered), end));
      std::fill(covered.begin() + column, covered.begin() + end, row + cell.row_span);
    });
  }
}

bool has_only_header_cells(const Blocks& blocks, std::size_t row) {
  bool are_headers = blocks[row].slice.size() > 0;
  each_child(blocks, row, BlockType::cell, [&](std::size_t cell) {
    are_headers &= blocks[cell].is_header || blocks[cell].slice.size() == 0;
  });
  return are_headers;
}

// Whether a table only arranges the page. It has text outside its cells; or it has no header, and
// either holds long passages or has at most one row, of paragraphs, with text in several cells.
bool looks_like_layout(const Blocks& blocks, std::span<const std::size_t> rows,
                       std::string_view text) {
  constexpr std::size_t longest_cell = 2000;
  if (rows.empty()) return true;
  std::size_t end = blocks[rows.front()].slice.start;
  std::size_t filled_rows = 0;
  std::size_t paired_rows = 0;  // Those with text in several cells.
  bool has_loose_text = false;
  bool has_paragraphs = false;  // In one of those.
  bool has_long_passage = false;
  for (const std::size_t row : rows) {
    std::size_t filled = 0;
    bool has_break = false;
    each_child(blocks, row, BlockType::cell, [&](std::size_t cell) {
      const Slice slice = blocks[cell].slice;
      const std::string_view words = slice.of(text);
      has_loose_text |= trimmed(text, {end, slice.start}).size() != 0;
      has_break |= paired_rows == 0 && words.find("\n\n") != std::string_view::npos;
      has_long_passage |= words.size() > longest_cell && words.find('\n') != std::string_view::npos;
      if (!words.empty()) ++filled;
      end = slice.end;
    });
    filled_rows += filled > 0 ? 1 : 0;
    paired_rows += filled > 1 ? 1 : 0;
    has_paragraphs |= filled > 1 && has_break;
  }
  has_loose_text |= trimmed(text, {end, blocks[rows.back()].slice.end}).size() != 0;
  // Mail sets its columns in `th`, so a header counts only if it heads something.
  const bool has_header = blocks[rows.front()].is_header && (filled_rows > 1 || paired_rows > 0);
  const bool is_frame = paired_rows == 0 || (paired_rows == 1 && has_paragraphs);
  return has_loose_text || (!has_header && (is_frame || has_long_passage));
}

}  // namespace

void settle_grid(Blocks& blocks, std::size_t table, std::string_view text) {
  std::vector<std::size_t> rows;
  each_child(blocks, table, BlockType::row, [&](std::size_t row) { rows.push_back(row); });
  settle_columns(blocks, rows);
  for (const std::size_t row : rows) {
    if (!has_only_header_cells(blocks, row)) break;
    blocks.edit(row).is_header = true;
  }
  if (looks_like_layout(blocks, rows, text)) blocks.edit(table).is_layout = true;
}

}  // namespace verbatim
