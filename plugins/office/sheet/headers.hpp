// Whether some rows of a sheet are the header of those below. A file seldom says so. A reader sees
// it from names that stand over figures, from bold type, and from where the rows stand.
#pragma once

#include "office/sheet/next_header.hpp"

namespace verbatim::office {

struct FoundHeader {
  std::size_t rows = 0;
  // The first row may be a header or data. So the rows below it are better off with no header.
  bool is_in_doubt = false;
};

// The header that `rows` start with. The first has several cells.
FoundHeader find_header(SheetRows rows, const RowSetting& setting, const TableClues& clues);

// Whether the first of `rows`, which has a single cell, names a single column below it.
bool heads_a_column(SheetRows rows, const TableClues& clues);

}  // namespace verbatim::office
