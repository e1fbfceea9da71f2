// What the columns below a row hold, by which that row shows itself to be their header.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "office/sheet/seen_row.hpp"

namespace verbatim::office {

// The first rows with several cells below a header, up to a gap.
class TableBody {
 public:
  static constexpr std::size_t rows_sampled = 8;  // So many show what a column holds.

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
  [[nodiscard]] std::int64_t right() const { return columns_.rbegin()->first; }
  [[nodiscard]] bool has_values_in(std::int64_t column) const {
    return columns_.contains(column) && columns_.at(column).has_values();
  }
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

}  // namespace verbatim::office
