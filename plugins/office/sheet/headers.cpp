#include "office/sheet/headers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace verbatim::office {
namespace {

constexpr std::size_t most_header_rows = 4;
constexpr std::size_t rows_sampled = 8;  // So many show what a column holds.

struct SeenCell : CellTraits {
  std::int64_t column;
  std::int64_t end_column;
  bool is_bold;
};

// A row as it is seen: without its signs and blanks.
using SeenRow = std::vector<SeenCell>;

SeenRow see(const SheetRow& row, const TableClues& clues) {
  SeenRow seen;
  for (const SheetCell& cell : row.cells()) {
    const CellTraits traits = clues.traits_of(cell);
    if (traits.kind == CellTraits::sign) continue;
    seen.push_back({traits, cell.address.column, cell.end_column(), clues.is_bold(cell)});
  }
  return seen;
}

bool is_bold(const SeenRow& row) {
  return !row.empty() && std::ranges::all_of(row, &SeenCell::is_bold);
}

std::size_t count_of(CellTraits::Kind kind, const SeenRow& row) {
  return std::ranges::count(row, kind, &SeenCell::kind);
}

bool has_same_text(const SeenRow& one, const SeenRow& other) {
  return std::ranges::equal(one, other, {}, &SeenCell::hash, &SeenCell::hash);
}

// The cell of `row` that stands in a column, or null.
const SeenCell* cell_at(std::int64_t column, const SeenRow& row) {
  const auto cell = std::ranges::upper_bound(row, column, {}, &SeenCell::end_column);
  return cell != row.end() && cell->column <= column ? &*cell : nullptr;
}

// The first rows with several cells below a header, up to a gap.
class TableBody {
 public:
  TableBody(SheetRows rows, const TableClues& clues) {
    std::size_t count = 0;
    for (const SheetRow& row : rows.first(std::min(rows.size(), 2 * rows_sampled))) {
      if (count == rows_sampled || (count > 0 && row.gap() > 0)) break;
      if (row.size() == 1) continue;
      const SeenRow seen = see(row, clues);
      for (const SeenCell& cell : seen) columns_[cell.column].add(cell.kind);
      if (count++ == 0) first_row_ = seen;
    }
  }

  [[nodiscard]] bool empty() const { return columns_.empty(); }
  [[nodiscard]] const SeenRow& first_row() const { return first_row_; }
  [[nodiscard]] std::int64_t left() const { return columns_.begin()->first; }
  [[nodiscard]] bool has_values() const {
    return std::ranges::any_of(columns_,
                               [](const auto& entry) { return entry.second.has_values(); });
  }

  // Whether most cells below this one are of its kind. Figures may look like years by chance.
  [[nodiscard]] bool has_the_like_of(const SeenCell& cell) const {
    const auto column = columns_.find(cell.column);
    if (column == columns_.end()) return false;
    return 3 * column->second.kinds[cell.kind] > 2 * column->second.cells;
  }

  // Whether some row of `header` names each of most columns. The first needs no name.
  [[nodiscard]] bool is_named_by(std::span<const SeenRow> header) const {
    const auto is_named = [&](const auto& entry) {
      return entry.first == left() || std::ranges::any_of(header, [&](const SeenRow& row) {
               return cell_at(entry.first, row) != nullptr;
             });
    };
    return 2 * std::ranges::count_if(columns_, is_named) > std::ssize(columns_);
  }

  // Whether `row` has names over most columns of values. A word that is repeated across them, such
  // as "closed", only stands for missing values.
  [[nodiscard]] bool contrasts_with(const SeenRow& row) const {
    std::size_t of_values = 0;
    std::size_t named = 0;
    std::set<std::size_t> texts;
    for (const auto& [number, column] : columns_) {
      if (!column.has_values()) continue;
      ++of_values;
      if (const SeenCell* cell = cell_at(number, row)) {
        ++named;
        texts.insert(cell->hash);
      }
    }
    return 2 * named > of_values && (named == 1 || texts.size() > 1);
  }

 private:
  struct Column {
    void add(CellTraits::Kind kind) {
      ++kinds[kind];
      ++cells;
    }
    [[nodiscard]] bool has_values() const { return 2 * kinds[CellTraits::label] <= cells; }

    std::array<std::size_t, CellTraits::figure + 1> kinds{};
    std::size_t cells = 0;
  };

  std::map<std::int64_t, Column> columns_;
  SeenRow first_row_;
};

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

// Figures name columns only if they count them, as 1, 2, 3 do.
bool has_no_amounts(const SeenRow& row) {
  if (count_of(CellTraits::figure, row) == 0) return true;
  const std::vector<double> steps = steps_between(CellTraits::figure, row);
  return steps.size() > 1 && std::ranges::count(steps, 1) == std::ssize(steps);
}

// Years that name columns lie close together. One by itself must be of these days.
bool are_years_in_a_run(const SeenRow& row) {
  constexpr double longest_step = 10;
  const std::vector<double> steps = steps_between(CellTraits::year, row);
  if (steps.empty()) {
    const double year = std::ranges::find(row, CellTraits::year, &SeenCell::kind)->number;
    return year > 2000 && year < 2050;
  }
  return std::ranges::count(steps, 0) < std::ssize(steps) &&
         std::ranges::all_of(steps, [&](double step) { return std::abs(step) <= longest_step; });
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
  return count_of(CellTraits::figure, row) == 0 && count_of(CellTraits::date, row) != 1 &&
         (count_of(CellTraits::year, row) == 0 || are_years_in_a_run(row));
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
bool is_title_line(const SeenRow& upper, const SeenRow& lower) {
  return upper.front().column <= lower.front().column && 2 * upper.size() <= lower.size() &&
         !groups_columns(upper, lower);
}

// "Name: | Ada", or the same with only its label in bold.
bool is_field_of_a_form(const SeenRow& row) {
  const bool has_colon = row.front().ends_with_colon && !row.back().ends_with_colon;
  return has_colon || (row.size() == 2 && row.front().is_bold && !row.back().is_bold);
}

bool is_evident(std::span<const SeenRow> header, const TableBody& body, const SheetRow& first,
                const RowSetting& setting, const TableClues& clues) {
  if (setting.kind == RowSetting::apart) return !is_field_of_a_form(header.front());
  const SeenRow header_above =
      setting.header_above != nullptr ? see(*setting.header_above, clues) : SeenRow();
  if (has_same_text(header.back(), header_above)) return true;
  const bool stands_out = is_bold(header.back()) && !is_bold(body.first_row());
  const bool contrasts = body.contrasts_with(header.back());
  if (setting.kind == RowSetting::within) {
    return setting.has_title ? stands_out || contrasts : stands_out && contrasts;
  }
  if (stands_out || contrasts) return true;
  // All is text. That is a new table if the one above has values, or if it is set well apart.
  if (body.has_values() || is_bold(header_above) || is_field_of_a_form(header.front()))
    return false;
  const SeenRow above = see(*setting.row_above, clues);
  return count_of(CellTraits::label, above) < above.size() || setting.has_title || first.gap() > 1;
}

// Whether the rows start with a better header, so that a line above them is none.
bool start_with_names(SheetRows rows, const TableClues& clues) {
  if (rows.size() < 2) return false;
  const SeenRow first = see(rows.front(), clues);
  const TableBody body(rows.subspan(1), clues);
  return could_name(first, body) && body.contrasts_with(first);
}

}  // namespace

bool TableClues::is_stated(const SheetRow& row) const {
  CellAddress corner = row.cells().front().address;
  --corner.column;  // It may be empty.
  const auto stated = std::ranges::lower_bound(stated_headers, corner);
  return stated != stated_headers.end() && stated->row == row.number() &&
         stated->column < row.end_column();
}

std::size_t count_header_rows(SheetRows rows, const RowSetting& setting, const TableClues& clues) {
  if (rows.size() < 2) return 0;
  if (clues.is_stated(rows[0])) return 1;
  // Nearly every row of a large sheet ends here.
  if (setting.kind == RowSetting::within && !setting.has_title) {
    const SheetCell& last = rows[0].cells().back();
    if (!clues.is_bold(last) || clues.traits_of(last).kind == CellTraits::figure) return 0;
  }
  std::vector<SeenRow> header{see(rows[0], clues)};
  if (header[0].empty() || !has_no_amounts(header[0])) return 0;

  for (std::size_t next = 1; next < most_header_rows && next + 1 < rows.size(); ++next) {
    if (rows[next].gap() > 0 || clues.hidden_rows.hides(rows[next].number())) break;
    SeenRow lower = see(rows[next], clues);
    const bool is_stated = clues.is_stated(rows[next]) && !lower.empty();
    const TableBody below(rows.subspan(next + 1), clues);
    if (!is_stated && !continues_header(header.back(), lower, below)) break;
    if (next == 1 && is_title_line(header[0], lower)) return 0;
    header.push_back(std::move(lower));
    if (is_stated) break;
  }

  const SheetRows rest = rows.subspan(header.size());
  const TableBody body(rest, clues);
  const bool is_header = could_name(header[0], body) && body.is_named_by(header) &&
                         is_evident(header, body, rows[0], setting, clues) &&
                         (rest[0].gap() == 0 || !start_with_names(rest, clues));
  return is_header ? header.size() : 0;
}

bool heads_a_column(SheetRows rows, const TableClues& clues) {
  std::size_t count = 1;
  for (; count < std::min(rows.size(), rows_sampled) && rows[count].gap() == 0; ++count) {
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
