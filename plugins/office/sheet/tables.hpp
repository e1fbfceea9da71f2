// Finds the tables on a sheet. It is cut across where a new header starts or the columns change,
// and then down the empty columns that have a table on each side. An empty row or column alone
// makes no cut, since many tables are spaced with them, and their figures must stay with their
// labels.
#pragma once

#include "office/sheet/headers.hpp"

namespace verbatim::office {

struct SheetTable {
  SheetRows rows;
  std::size_t header_rows = 0;  // With the titles that stand right above it.
  bool is_loose = false;        // It is no table, but titles or notes: one to a row.
  bool is_below = false;        // The one before it, and not beside that.
};

// Hands over each in reading order. `cells` come in the order of their addresses, and are
// reordered.
void find_tables(std::span<SheetCell> cells, const TableClues& clues,
                 const std::function<void(const SheetTable&)>& take);

}  // namespace verbatim::office
