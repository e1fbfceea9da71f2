// The column in which each cell of a table stands, when cells span rows and columns.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "markup/start_tag.hpp"

namespace verbatim::markup {

struct CellSpans {
  // The bounds are the HTML standard's. A `rowspan` of 0 reaches the end of its group of rows.
  static CellSpans of(const StartTag& cell) {
    constexpr std::int32_t most_rows = 65534;
    constexpr std::int32_t most_columns = 1000;
    const std::int32_t rows = cell.integer("rowspan").value_or(1);
    return {rows == 0 ? most_rows : std::clamp(rows, 1, most_rows),
            std::clamp(cell.integer("colspan").value_or(1), 1, most_columns)};
  }

  std::int32_t rows = 1;
  std::int32_t columns = 1;
};

// Whether a table says that it only arranges the page.
inline bool is_presentational(const StartTag& table) {
  const std::string_view role = table["role"];
  return equals_ignoring_case(role, "presentation") || equals_ignoring_case(role, "none");
}

class TableGrid {
 public:
  // No cell reaches from one group of rows into the next.
  void start_group() { covered_until_.clear(); }

  void start_row() {
    ++row_;
    column_ = 0;
  }

  // Returns the cell's column, from 0.
  std::size_t place(CellSpans cell) {
    while (column_ < covered_until_.size() && covered_until_[column_] > row_) ++column_;
    const std::size_t column = column_;
    column_ += cell.columns;
    if (cell.rows > 1 && column < widest) {
      const std::size_t end = std::min(column_, widest);
      covered_until_.resize(std::max(covered_until_.size(), end));
      std::fill(&covered_until_[column], covered_until_.data() + end, row_ + cell.rows);
    }
    return column;
  }

 private:
  // Only so many columns are tracked, which bounds the cost of a row.
  static constexpr std::size_t widest = 256;

  std::vector<std::uint64_t> covered_until_;  // For each column, the first row that is free.
  std::uint64_t row_ = 0;
  std::size_t column_ = 0;
};

}  // namespace verbatim::markup
