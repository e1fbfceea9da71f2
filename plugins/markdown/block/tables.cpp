// GFM tables.
#include "markdown/block/parser.hpp"
#include "markdown/syntax/table.hpp"

namespace verbatim::markdown {

// A delimiter row turns the last line of a paragraph into a header, if they have as many cells.
bool BlockParser::start_table() {
  const char first = line_.first();
  if (first != '|' && first != ':' && first != '-') return false;
  if (blocks_.dialect == Dialect::commonmark || !is_in_paragraph()) return false;
  if (!scan_delimiter_row(line_.text(), columns_)) return false;

  const Span header{last_paragraph_line_, blocks_.nodes.back().span.end};
  std::size_t count = 0;
  for (Cells cells(source_, header); cells.next();) ++count;
  if (count != columns_.size()) return false;

  const Span span{header.start, line_.span().end};
  drop_content_from(header.start);
  if (Block& block = blocks_.nodes.back(); block.span.start == header.start) {
    block.kind = Kind::table;
    block.span = span;
    leaf_ = Leaf::table;
  } else {
    block.span.end = blocks_.segments.back().span.end;
    open_leaf(Leaf::table, Kind::table, span);
  }
  add_row(header, true);
  return true;
}

// Cells beyond the header's are dropped. Missing ones are not made up, as that would be quadratic.
void BlockParser::add_row(Span row, bool is_header) {
  Span& table = blocks_.nodes[leaf_block_].span;
  table.end = std::max(table.end, row.end);
  add(Kind::row, row, {.is_header = is_header}, 1);

  Cells cells(source_, row);
  for (const Alignment alignment : columns_) {
    const std::optional<Span> cell = cells.next();
    if (!cell) break;
    add(Kind::cell, *cell, {.alignment = alignment, .is_header = is_header}, 2);
    append(*cell);
  }
}

}  // namespace verbatim::markdown
