#include "office/flow/table_plan.hpp"

#include <algorithm>

#include "markup/ascii.hpp"

namespace verbatim::office {

void CellContent::add_text(std::string_view text) {
  if (is_paragraph_counted_ || markup::is_blank(text)) return;
  is_paragraph_counted_ = true;
  ++paragraphs_;
}

CellContent::Kind CellContent::kind() const {
  constexpr std::size_t paragraphs_of_a_passage = 3;
  if (has_table_) return Kind::table;
  if (paragraphs_ >= paragraphs_of_a_passage) return Kind::passage;
  return paragraphs_ > 0 || has_object_ ? Kind::value : Kind::empty;
}

void TablePlan::add(const TableCell& cell, const CellContent& content) {
  if (cells_.empty() || cells_.back().row != cell.row) rows_.emplace_back();
  cells_.push_back(cell);
  RowTally& row = rows_.back();
  ++row.cells;
  if (content.kind() == CellContent::Kind::value) ++row.values;
  if (content.kind() == CellContent::Kind::passage) ++row.passages;
  if (content.kind() == CellContent::Kind::table) ++row.tables;
}

void TablePlan::judge(bool has_stated_header) {
  is_layout_ = cells_.size() == 1 || (!has_stated_header && lays_out());
}

// A table that holds passages or other tables is one of data only if it is a grid, with several
// cells in several rows, and some row has a value beside more text.
bool TablePlan::lays_out() const {
  bool holds_blocks = false;
  bool has_plain_row = false;
  std::size_t wide_rows = 0;
  for (const auto& [cells, values, passages, tables] : rows_) {
    holds_blocks |= passages + tables > 0;
    has_plain_row |= values > 0 && values + passages > 1;
    if (cells > 1) ++wide_rows;
  }
  if (holds_blocks) return wide_rows < 2 || !has_plain_row;
  // One value between margins.
  return rows_.size() == 1 && !has_plain_row;
}

const TableCell* TablePlan::find(std::uint64_t start) const {
  const auto found = std::ranges::lower_bound(
      cells_, start, {}, [](const TableCell& cell) { return cell.span.start; });
  return found != cells_.end() && found->span.start == start ? &*found : nullptr;
}

}  // namespace verbatim::office
