#include "office/sheet/seen_row.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace verbatim::office {

bool TableClues::is_stated(const SheetRow& row) const {
  CellAddress corner = row.cells().front().address;
  --corner.column;  // It may be empty.
  const auto stated = std::ranges::lower_bound(stated_headers, corner);
  return stated != stated_headers.end() && stated->row == row.number() &&
         stated->column < row.end_column();
}

SeenRow see(const SheetRow& row, const TableClues& clues) {
  const CellAddress first = row.cells().front().address;
  TableClues::Recent& recent = clues.recent[row.number() % clues.recent.size()];
  if (recent.first == first && recent.size == row.size()) return recent.seen;

  SeenRow seen;
  seen.reserve(row.size());
  for (const SheetCell& cell : row.cells()) {
    const CellTraits traits = clues.traits_of(cell);
    if (traits.kind == CellTraits::sign) continue;
    seen.push_back({traits, cell.address.column, cell.end_column(), clues.style_of(cell),
                    clues.is_bold(cell)});
  }
  recent = {first, row.size(), seen};
  return seen;
}

const SeenCell* cell_at(std::int64_t column, const SeenRow& row) {
  const auto cell = std::ranges::upper_bound(row, column, {}, &SeenCell::end_column);
  return cell != row.end() && cell->column <= column ? &*cell : nullptr;
}

std::size_t count_of(CellTraits::Kind kind, const SeenRow& row) {
  return std::ranges::count(row, kind, &SeenCell::kind);
}

std::vector<double> steps_between(CellTraits::Kind kind, const SeenRow& row) {
  std::vector<double> steps;
  const SeenCell* before = nullptr;
  for (const SeenCell& cell : row) {
    if (cell.kind != kind) continue;
    if (before != nullptr) steps.push_back(cell.number - before->number);
    before = &cell;
  }
  return steps;
}

bool is_bold(const SeenRow& row) {
  return !row.empty() && std::ranges::all_of(row, &SeenCell::is_bold);
}

bool is_field_of_a_form(const SeenRow& row) {
  const bool has_colon = row.front().ends_with_colon && !row.back().ends_with_colon;
  return has_colon || (row.size() == 2 && row.front().is_bold && !row.back().is_bold);
}

bool is_title_with_date(const SeenRow& row) {
  if (row.size() < 2 || row.size() > 3 || row.front().kind != CellTraits::label) return false;
  const auto is_dated = [](const SeenCell& cell) {
    return cell.kind == CellTraits::date || cell.sense == CellTraits::dateline;
  };
  return std::count_if(row.begin() + 1, row.end(), is_dated) == 1;
}

// Years lie close together, or else they go one way and are not all round, as 1950 and 2000 are.
// One by itself must be of these days.
bool are_years_in_a_run(const SeenRow& row) {
  constexpr double short_step = 10;
  constexpr double round_amount = 50;
  const std::vector<double> steps = steps_between(CellTraits::year, row);
  if (steps.empty()) {
    const double year = std::ranges::find(row, CellTraits::year, &SeenCell::kind)->number;
    return year > 2000 && year < 2050;
  }
  if (std::ranges::count(steps, 0) == std::ssize(steps)) return false;
  const auto [least, most] = std::ranges::minmax(steps);
  if (least >= -short_step && most <= short_step) return true;
  // They may start again, for the next group of columns.
  const auto is_like_first = [&](double step) { return step * steps.front() > 0; };
  const auto one_way = std::ranges::find_if_not(steps, is_like_first);
  const bool repeats = one_way != steps.end() && one_way != steps.begin() &&
                       std::accumulate(steps.begin(), one_way + 1, 0.0) == 0 &&
                       one_way + 1 != steps.end();
  return (one_way == steps.end() || repeats) && std::ranges::any_of(row, [&](const SeenCell& cell) {
           return cell.kind == CellTraits::year && std::fmod(cell.number, round_amount) != 0;
         });
}

}  // namespace verbatim::office
