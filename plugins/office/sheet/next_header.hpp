// Whether names that stand below a table are the header of the next, or a row of that table. Many
// a row of data has only words, or amounts that look like years, so it takes more than that.
#pragma once

#include "office/sheet/table_body.hpp"

namespace verbatim::office {

// Where a row stands. The more it looks like a part of the table above, the more it takes to make
// it a header.
struct RowSetting {
  enum Kind : std::uint8_t { apart, after_gap, within };

  // Nothing at all parts it from the row above.
  [[nodiscard]] bool is_tight() const { return kind == within && !has_title; }

  Kind kind = apart;
  bool has_title = false;                  // A single cell stands right above it.
  std::int32_t gap = 0;                    // Of empty rows above it.
  const SheetRow* header_above = nullptr;  // The last header row of that table, if it has one.
  SheetRows rows_above = {};               // Those of that table, without its header.
};

enum class RowRole : std::uint8_t { data, in_doubt, header };

// `rows` could all name the columns of `body`, and do not stand apart.
RowRole role_below_table(std::span<const SeenRow> rows, const TableBody& body,
                         const RowSetting& setting, const TableClues& clues);

}  // namespace verbatim::office
