// A row of a sheet as a reader takes it in, when looking for a header.
#pragma once

#include <array>
#include <functional>

#include "office/sheet/cell.hpp"
#include "office/sheet/hidden_lines.hpp"

namespace verbatim::office {

struct SeenCell : CellTraits {
  std::int64_t column;
  std::int64_t end_column;
  std::size_t style;
  bool is_bold;
};

// Without its signs and blanks.
using SeenRow = std::vector<SeenCell>;

// What is known of a sheet beyond where its cells lie.
struct TableClues {
  // Whether the file names it as the header of a table or a filter.
  [[nodiscard]] bool is_stated(const SheetRow& row) const;

  // Of most rows of a large table, it is only asked whether one cell is bold.
  std::function<CellTraits(const SheetCell&)> traits_of;
  std::function<bool(const SheetCell&)> is_bold;
  std::function<std::size_t(const SheetCell&)> style_of;  // Equal for cells of one style.
  const HiddenLines& hidden_rows;
  std::span<const CellAddress> stated_headers;  // The first cell of each, ascending.

  // For `see`: the search for a header comes back to the same rows many times.
  struct Recent {
    CellAddress first = {};  // This and the number of its cells tell a row.
    std::size_t size = 0;
    SeenRow seen = {};
  };
  mutable std::array<Recent, 32> recent = {};
};

SeenRow see(const SheetRow& row, const TableClues& clues);

// The cell of `row` that stands in a column, or null.
const SeenCell* cell_at(std::int64_t column, const SeenRow& row);
std::size_t count_of(CellTraits::Kind kind, const SeenRow& row);
// From each cell of that kind to the next.
std::vector<double> steps_between(CellTraits::Kind kind, const SeenRow& row);

bool is_bold(const SeenRow& row);
// "Name: | Ada", or the same with only its label in bold.
bool is_field_of_a_form(const SeenRow& row);
// "Harbour dues | As of 3 May 2024"
bool is_title_with_date(const SeenRow& row);
// Whether its years, of which it has one or more, could name columns and are not just amounts.
bool are_years_in_a_run(const SeenRow& row);

}  // namespace verbatim::office
