#include "office/sheet/headers.hpp"

#include <algorithm>
#include <set>

namespace verbatim::office {
namespace {

constexpr std::size_t most_header_rows = 4;

// Figures name columns only if they count them, as 1, 2, 3 do.
bool has_no_amounts(const SeenRow& row) {
  if (count_of(CellTraits::figure, row) == 0) return true;
  const std::vector<double> steps = steps_between(CellTraits::figure, row);
  return steps.size() > 1 && std::ranges::count(steps, 1) == std::ssize(steps);
}

// Whether all its cells could be the names of columns.
bool could_name(const SeenRow& row, const TableBody& body) {
  if (row.empty() || body.empty() || !has_no_amounts(row)) return false;
  const auto is_value = [&](const SeenCell& cell) {
    return cell.kind != CellTraits::label && cell.kind != CellTraits::figure &&
           body.has_the_like_of(cell);
  };
  if (std::ranges::any_of(row, is_value)) return false;
  const bool is_set_off =
      row.front().column > body.left() || (is_bold(row) && !is_bold(body.first_row()));
  if (is_set_off) return true;
  std::set<std::size_t> dates;
  for (const SeenCell& cell : row) {
    if (cell.kind == CellTraits::date) dates.insert(cell.hash);
    // A format may make "Year 1" of a figure.
    if (cell.kind == CellTraits::figure && !cell.starts_with_letter) return false;
  }
  return dates.size() != 1 && (count_of(CellTraits::year, row) == 0 || are_years_in_a_run(row));
}

// Whether a merged cell of `upper` has several cells of `lower` under it.
bool groups_columns(const SeenRow& upper, const SeenRow& lower) {
  const auto shares_a_cell = [&](const SeenCell& one, const SeenCell& next) {
    const SeenCell* above = cell_at(one.column, upper);
    return above != nullptr && next.column < above->end_column;
  };
  return std::ranges::adjacent_find(lower, shares_a_cell) != lower.end();
}

bool continues_header(const SeenRow& upper, const SeenRow& lower, const TableBody& body) {
  if (!could_name(lower, body)) return false;
  const bool has_empty_corner = lower.front().column > body.left();
  if (is_bold(lower) && !is_bold(body.first_row())) return true;
  const bool is_under_groups =
      upper.front().column > lower.front().column && 2 * upper.size() <= lower.size();
  if (is_under_groups) return true;
  if (!body.contrasts_with(lower)) {
    return has_empty_corner && (groups_columns(upper, lower) || body.has_values());
  }
  const bool repeats_names = std::ranges::adjacent_find(upper, {}, &SeenCell::hash) != upper.end();
  return has_empty_corner || upper.size() < lower.size() || repeats_names ||
         groups_columns(upper, lower) || count_of(CellTraits::year, lower) > 1;
}

// A title with a date beside it, say, above a header that is whole without it.
bool is_title_line(const SeenRow& upper, const SeenRow& lower, const TableBody& body) {
  if (upper.front().column > lower.front().column || groups_columns(upper, lower)) return false;
  if (2 * upper.size() <= lower.size()) return true;
  const bool has_corner = body.empty() || lower.front().column <= body.left();
  const bool is_at_both_ends =
      upper.size() == 2 && lower.size() > 2 && upper.back().column >= lower.back().column;
  const bool has_stand_in = std::ranges::count(lower, CellTraits::stand_in, &SeenCell::sense) != 0;
  return has_corner && !has_stand_in && (is_at_both_ends || is_title_with_date(upper));
}

// Whether a row right below another is worth a closer look. Nearly every row of a large sheet ends
// here, where it is only asked whether one cell is bold.
bool may_break_in(SheetRows rows, const RowSetting& setting, const TableClues& clues) {
  constexpr std::size_t longest_plain_table = 50;
  const SheetCell& last = rows[0].cells().back();
  const bool is_in_bold = clues.is_bold(last);
  if (!is_in_bold && setting.rows_above.size() > longest_plain_table) return false;
  if (clues.traits_of(last).kind == CellTraits::figure) return false;
  return is_in_bold || std::ranges::any_of(rows[1].cells(), [&](const SheetCell& cell) {
           return clues.traits_of(cell).kind > CellTraits::label;
         });
}

// Whether the rows start with a better header, so that a line above them is none.
bool start_with_names(SheetRows rows, const TableClues& clues) {
  if (rows.size() < 2) return false;
  const SeenRow first = see(rows.front(), clues);
  const TableBody body(rows.subspan(1), clues);
  return could_name(first, body) && body.contrasts_with(first);
}

}  // namespace

FoundHeader find_header(SheetRows rows, const RowSetting& setting, const TableClues& clues) {
  if (rows.size() < 2) return {};
  if (clues.is_stated(rows[0])) return {1};
  if (setting.is_tight() && !may_break_in(rows, setting, clues)) return {};
  std::vector<SeenRow> header{see(rows[0], clues)};
  if (header[0].empty() || !has_no_amounts(header[0])) return {};

  for (std::size_t next = 1; next < most_header_rows && next + 1 < rows.size(); ++next) {
    if (rows[next].gap() > 0 || clues.hidden_rows.hides(rows[next].number())) break;
    SeenRow lower = see(rows[next], clues);
    const bool is_stated = clues.is_stated(rows[next]) && !lower.empty();
    const TableBody below(rows.subspan(next + 1), clues);
    const bool continues = is_stated || continues_header(header.back(), lower, below);
    const bool has_names = continues || (could_name(lower, below) && below.contrasts_with(lower));
    if (next == 1 && has_names && is_title_line(header[0], lower, below)) return {};
    if (!continues) break;
    header.push_back(std::move(lower));
    if (is_stated) break;
  }

  const SheetRows rest = rows.subspan(header.size());
  const TableBody body(rest, clues);
  if (!could_name(header[0], body) || !body.is_named_by(header)) return {};
  if (rest[0].gap() > 0 && start_with_names(rest, clues)) return {};
  if (setting.kind == RowSetting::apart) return {is_field_of_a_form(header[0]) ? 0 : header.size()};
  const RowRole role = role_below_table(header, body, setting, clues);
  return {role == RowRole::header ? header.size() : 0, role == RowRole::in_doubt};
}

bool heads_a_column(SheetRows rows, const TableClues& clues) {
  std::size_t count = 1;
  for (; count < std::min(rows.size(), TableBody::rows_sampled) && rows[count].gap() == 0;
       ++count) {
    if (rows[count].size() > 1 || rows[count].left() != rows[0].left()) return false;
  }
  if (count == 1) return false;
  if (clues.is_stated(rows[0])) return true;
  const auto kind_at = [&](std::size_t row) { return clues.traits_of(rows[row].cells()[0]).kind; };
  if (kind_at(0) != CellTraits::label) return false;
  for (std::size_t row = 1; row < count; ++row) {
    if (kind_at(row) <= CellTraits::label) return false;
  }
  return count > 2 || kind_at(1) == CellTraits::figure;  // A title may have a date below it.
}

}  // namespace verbatim::office
