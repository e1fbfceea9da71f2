// Cuts a sheet into tables. Two that touch are read as one if nothing sets the second header apart
// from a row of words. A row that could as well be data as a header starts a table with no header,
// so that no figure gets a wrong label.
#include "office/sheet/tables.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace verbatim::office {
namespace {

// ---- Tables above each other ----

class TableStack {
 public:
  TableStack(SheetRows rows, const TableClues& clues) : rows_(rows), clues_(clues) {}

  std::vector<SheetTable> tables() && {
    for (std::size_t at = 0; at < rows_.size();) {
      if (rows_[at].gap() > 0) band_ = at;
      if (is_hidden(at)) {
        ++at;
      } else {
        at += rows_[at].size() == 1 ? take_single_cell(at) : take_row(at);
      }
    }
    close(rows_.size());
    for (SheetTable& table : tables_) table.is_below = &table != tables_.data();
    return std::move(tables_);
  }

 private:
  static constexpr std::int32_t widest_gap = 2;  // Of empty rows within a table.
  static constexpr std::size_t most_titles = 4;
  static constexpr std::size_t longest_preface = 12;

  // The table that the rows so far belong to.
  struct Open {
    std::size_t first;
    std::size_t header_rows;
    std::size_t last;  // Its last row that is surely no title or note.
    std::int64_t left;
    std::int64_t end_column;
    std::size_t most_cells = 0;
  };

  [[nodiscard]] bool is_hidden(std::size_t at) const {
    return clues_.hidden_rows.hides(rows_[at].number());
  }
  [[nodiscard]] bool is_in_open_band() const { return open_ && open_->last >= band_; }
  [[nodiscard]] bool lacks_body() const { return open_->last < open_->first + open_->header_rows; }

  // Each of these two returns how many rows it has taken.
  std::size_t take_single_cell(std::size_t at) {
    if (is_in_open_band()) return 1;
    const SheetRow& row = rows_[at];
    const bool is_under_values = open_ && row.left() > open_->left &&
                                 row.left() < open_->end_column && row.gap() <= widest_gap;
    if (is_under_values && clues_.traits_of(row.cells()[0]).kind == CellTraits::figure) {
      open_->last = at;  // A total.
    } else if (heads_a_column(rows_.subspan(at), clues_)) {
      start(at, at, 1);
      extend(at + 1);
    }
    return 1;
  }

  std::size_t take_row(std::size_t at) {
    const auto [header_rows, is_in_doubt] = find_header(rows_.subspan(at), setting_of(at), clues_);
    if (header_rows > 0) {
      start(at - count_titles(at, header_rows), at, header_rows);
      for (std::size_t row = at; row < at + header_rows; ++row) extend(row);
      return header_rows;
    }
    if (!open_ || !(is_in_open_band() || goes_on_at(at))) {
      start(band_, at, 0);
    } else if (is_in_doubt && open_->header_rows > 0 && !lacks_body()) {
      start(std::max(band_, open_->last + 1), at, 0);
    }
    extend(at);
    return 1;
  }

  [[nodiscard]] RowSetting setting_of(std::size_t at) const {
    if (!open_) return {};
    const SheetRow& row = rows_[at];
    const bool has_header = open_->header_rows > 0;
    const std::size_t body = open_->first + open_->header_rows;
    RowSetting setting{.kind = is_in_open_band() ? RowSetting::within : RowSetting::after_gap,
                       .has_title = row.gap() == 0 && at > open_->last + 1 && !is_hidden(at - 1),
                       .gap = row.gap(),
                       .header_above = has_header ? &rows_[body - 1] : nullptr,
                       .rows_above = rows_.subspan(body, open_->last + 1 - body)};
    const bool is_below_preface =
        !has_header && at - open_->first < longest_preface && row.size() > open_->most_cells;
    const bool sticks_out = row.left() < open_->left || row.end_column() > open_->end_column;
    if (is_below_preface || (sticks_out && setting.kind == RowSetting::after_gap)) {
      setting.kind = RowSetting::apart;
    }
    return setting;
  }

  // The single cells right above a header, within its columns.
  [[nodiscard]] std::size_t count_titles(std::size_t at, std::size_t header_rows) const {
    const std::int64_t left = std::min(rows_[at].left(), rows_[at + header_rows].left());
    const std::size_t top = std::max(band_, open_ ? open_->last + 1 : 0);
    std::size_t count = 0;
    for (; count < most_titles && at - count > top; ++count) {
      const std::size_t above = at - count - 1;
      if (is_hidden(above) || rows_[above].left() < left) break;
    }
    return count;
  }

  // Whether rows with no header of their own, after a gap, belong to the open table. They must
  // fill its columns about as its other rows do.
  [[nodiscard]] bool goes_on_at(std::size_t at) const {
    constexpr std::size_t rows_compared = 8;
    if (open_->header_rows == 0 || lacks_body()) return true;
    // Two or three cells fit any table, so those must also stand near it.
    const bool is_far = rows_[band_].gap() > widest_gap && rows_[at].size() <= 3;
    if (is_far || rows_[at].left() < open_->left) return false;
    const std::int64_t middle = (open_->left + open_->end_column + 1) / 2;
    const std::int64_t least_end = std::min(middle + 1, rows_[open_->last].end_column());
    for (std::size_t row = at; row < std::min(at + rows_compared, rows_.size()); ++row) {
      if (row > at && rows_[row].gap() > 0) break;
      const std::int64_t end = rows_[row].end_column();
      if (end >= least_end && end <= open_->end_column) return true;
    }
    return false;
  }

  // The rows from `first` to `at` are titles.
  void start(std::size_t first, std::size_t at, std::size_t header_rows) {
    close(first);
    open_ = {first, header_rows > 0 ? at - first + header_rows : 0, at, rows_[at].left(), 0};
    extend(at);
  }

  void extend(std::size_t at) {
    open_->last = at;
    open_->left = std::min(open_->left, rows_[at].left());
    open_->end_column = std::max(open_->end_column, rows_[at].end_column());
    open_->most_cells = std::max(open_->most_cells, rows_[at].size());
  }

  // The open table ends at the gap after its last row. What follows until `next` is loose.
  void close(std::size_t next) {
    std::size_t end = 0;
    if (open_) {
      end = std::min(open_->last + 1, next);
      while (end < next && (rows_[end].gap() == 0 || is_hidden(end))) ++end;
      tables_.push_back({rows_.subspan(open_->first, end - open_->first), open_->header_rows});
    }
    if (end == next) return;
    const SheetRows rest = rows_.subspan(end, next - end);
    const auto is_single = [](const SheetRow& row) { return row.size() == 1; };
    tables_.push_back({rest, 0, std::ranges::all_of(rest, is_single)});
  }

  SheetRows rows_;
  const TableClues& clues_;
  std::vector<SheetTable> tables_;
  std::optional<Open> open_;
  std::size_t band_ = 0;  // The first row after the last gap.
};

// ---- Tables beside each other ----

// Columns that have an empty one on each side.
struct Strip {
  std::int64_t left;
  std::int64_t end_column;
  std::vector<SheetCell> sample = {};  // The cells of its first rows.
  std::size_t rows = 0;
  std::int32_t bottom = 0;
};

// A single cell does not count, since a title may run across several tables.
std::vector<Strip> strips_of(SheetRows rows) {
  std::map<std::int64_t, std::int64_t> ends;  // By where each run of cells starts.
  for (const SheetRow& row : rows) {
    if (row.size() == 1) continue;
    std::int64_t* end = nullptr;
    for (const SheetCell& cell : row.cells()) {
      if (end == nullptr || cell.address.column > *end) end = &ends[cell.address.column];
      *end = std::max(*end, cell.end_column());
    }
  }
  std::vector<Strip> strips;
  for (const auto& [left, end] : ends) {
    if (strips.empty() || left > strips.back().end_column) strips.push_back({left, end});
    strips.back().end_column = std::max(strips.back().end_column, end);
  }
  return strips;
}

void take_samples(SheetRows rows, std::vector<Strip>& strips) {
  constexpr std::size_t rows_in_sample = 16;
  for (const SheetRow& row : rows) {
    for (const SheetCell& cell : row.cells()) {
      const auto strip =
          std::ranges::upper_bound(strips, cell.address.column, {}, &Strip::end_column);
      if (strip == strips.end() || cell.address.column < strip->left) continue;
      if (strip->rows == 0 || strip->bottom != row.number()) ++strip->rows;
      strip->bottom = row.number();
      if (strip->rows <= rows_in_sample) strip->sample.push_back(cell);
    }
  }
}

// What the top of a strip looks like.
struct StripLook {
  StripLook(const Strip& strip, const TableClues& clues)
      : columns(strip.end_column - strip.left), bottom(strip.bottom) {
    const std::vector<SheetRow> rows = rows_of(strip.sample);
    SheetRows body = rows;
    for (const SheetTable& table : TableStack(rows, clues).tables()) {
      if (table.header_rows == 0 || table.header_rows == table.rows.size()) continue;
      body = table.rows.subspan(table.header_rows);
      header = {table.rows[table.header_rows - 1].number(), body.front().number()};
      const SeenRow seen = see(table.rows[table.header_rows - 1], clues);
      for (const SeenCell& cell : seen) names.insert(cell.hash);
      starts_with_remarks = !seen.empty() && seen.front().sense == CellTraits::remark;
      break;
    }
    std::set<std::size_t> labels;
    std::size_t labelled = 0;
    std::size_t full_rows = 0;
    for (const SheetRow& row : body) {
      for (const SheetCell& cell : row.cells()) {
        const CellTraits traits = clues.traits_of(cell);
        const CellTraits::Kind kind = traits.kind;
        const bool is_first = cell.address.column == strip.left && row.size() > 1;
        if (is_first && kind != CellTraits::sign && kind != CellTraits::figure) ++labelled;
        if (is_first && kind == CellTraits::label && !labels.insert(traits.hash).second) {
          starts_with_remarks = true;
        }
        has_figures |= kind == CellTraits::figure;
      }
      if (row.size() > 1) ++full_rows;
    }
    has_labels = 2 * labelled > full_rows && (header || (labelled > 1 && has_figures));
  }

  // Whether it is a table of its own, and not more columns of the one on its left.
  [[nodiscard]] bool stands_apart_from(const StripLook& left) const {
    if (columns < 2 || left.columns < 2) return false;
    if (header && left.header &&
        (header->row >= left.header->first_below || left.header->row >= header->first_below)) {
      return true;
    }
    const auto is_shared = [&](std::size_t name) { return left.names.contains(name); };
    if (starts_with_remarks && header && left.header && bottom == left.bottom &&
        std::ranges::none_of(names, is_shared)) {
      return false;
    }
    return has_labels && (left.has_figures || (header && bottom != left.bottom));
  }

  void join(const StripLook& right) {
    columns += right.columns;
    bottom = std::max(bottom, right.bottom);
    has_figures |= right.has_figures;
    if (!header) header = right.header;
    names.insert(right.names.begin(), right.names.end());
  }

  struct Header {
    std::int32_t row;  // Its last.
    std::int32_t first_below;
  };

  std::int64_t columns;
  std::int32_t bottom;
  std::optional<Header> header;
  std::set<std::size_t> names;  // The hashes of those in its header.
  // Its first column tells no rows apart: it has the same words again, or a name such as "Status".
  bool starts_with_remarks = false;
  bool has_labels = false;  // Its first column says what each row is.
  bool has_figures = false;
};

// The first column of each table but the leftmost.
std::vector<std::int64_t> cuts_between_tables(SheetRows rows, const TableClues& clues) {
  std::vector<Strip> strips = strips_of(rows);
  if (strips.size() < 2) return {};
  take_samples(rows, strips);
  std::vector<std::int64_t> cuts;
  StripLook table(strips.front(), clues);
  for (const Strip& strip : std::span(strips).subspan(1)) {
    const StripLook look(strip, clues);
    if (look.stands_apart_from(table)) {
      cuts.push_back(strip.left);
      table = look;
    } else {
      table.join(look);
    }
  }
  return cuts;
}

void take_side_by_side(std::span<SheetCell> cells, std::span<const std::int64_t> cuts,
                       const TableClues& clues,
                       const std::function<void(const SheetTable&)>& take) {
  const auto side_of = [&](const SheetCell& cell) {
    return std::ranges::upper_bound(cuts, cell.address.column) - cuts.begin();
  };
  std::ranges::sort(cells, {},
                    [&](const SheetCell& cell) { return std::pair(side_of(cell), cell.address); });
  for (auto first = cells.begin(); first != cells.end();) {
    const auto end = std::ranges::upper_bound(first, cells.end(), side_of(*first), {}, side_of);
    const std::vector<SheetRow> rows = rows_of({first, end});
    for (const SheetTable& table : TableStack(rows, clues).tables()) take(table);
    first = end;
  }
}

}  // namespace

void find_tables(std::span<SheetCell> cells, const TableClues& clues,
                 const std::function<void(const SheetTable&)>& take) {
  const std::vector<SheetRow> all_rows = rows_of(cells);
  const std::vector<SheetTable> tables = TableStack(all_rows, clues).tables();
  // Tables that touch are cut down together, so that each side keeps its titles.
  for (auto first = tables.begin(); first != tables.end();) {
    const auto end = std::find_if(first + 1, tables.end(),
                                  [](const SheetTable& table) { return table.rows[0].gap() > 0; });
    const SheetRows rows(first->rows.data(), &end[-1].rows.back() + 1);
    const std::vector<std::int64_t> cuts = cuts_between_tables(rows, clues);
    if (cuts.empty()) {
      std::for_each(first, end, take);
    } else {
      const std::size_t from = rows.front().cells().data() - cells.data();
      const std::size_t last = &rows.back().cells().back() - cells.data();
      take_side_by_side(cells.subspan(from, last + 1 - from), cuts, clues, take);
    }
    first = end;
  }
}

}  // namespace verbatim::office
