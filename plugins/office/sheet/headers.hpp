// Whether some rows of a sheet are the header of those below. A file seldom says so. A reader sees
// it from names that stand over figures, from bold type, and from where the rows stand.
#pragma once

#include <functional>

#include "office/sheet/cell.hpp"
#include "office/sheet/hidden_lines.hpp"

namespace verbatim::office {

// What is known of a sheet beyond where its cells lie.
struct TableClues {
  // Whether the file names it as the header of a table or a filter.
  [[nodiscard]] bool is_stated(const SheetRow& row) const;

  // Of most rows of a large table, it is only asked whether one cell is bold.
  std::function<CellTraits(const SheetCell&)> traits_of;
  std::function<bool(const SheetCell&)> is_bold;
  const HiddenLines& hidden_rows;
  std::span<const CellAddress> stated_headers;  // The first cell of each, ascending.
};

// Where a row stands. The more it looks like a part of the table above, the more it takes to make
// it a header.
struct RowSetting {
  enum Kind : std::uint8_t { apart, after_gap, within };

  Kind kind = apart;
  bool has_title = false;                  // A single cell stands right above it.
  const SheetRow* header_above = nullptr;  // The last header row of that table, if it has one.
  const SheetRow* row_above = nullptr;     // Its last row, unless this one stands apart.
};

// How many of `rows` are a header, from the first, which has several cells.
std::size_t count_header_rows(SheetRows rows, const RowSetting& setting, const TableClues& clues);

// Whether the first of `rows`, which has a single cell, names a single column below it.
bool heads_a_column(SheetRows rows, const TableClues& clues);

}  // namespace verbatim::office
