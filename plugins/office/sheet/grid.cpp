#include "office/sheet/grid.hpp"

#include <charconv>

#include "markup/ascii.hpp"

namespace verbatim::office {
namespace {

std::string prefix_for(const std::string& name) {
  const bool is_word = std::ranges::all_of(
      name, [](char c) { return markup::is_alphanumeric(c) || c == '_' || (c & 0x80) != 0; });
  if (is_word) return name + '!';
  std::string quoted = "'";
  for (const char c : name) quoted.append(c == '\'' ? 2 : 1, c);
  return quoted + "'!";
}

// Such as "B7".
void append_address(CellAddress address, std::string& text) {
  constexpr int letters = 26;
  constexpr std::size_t most_characters = 10;  // Of either half.
  std::array<char, 2 * most_characters> buffer{};
  char* const middle = buffer.data() + most_characters;
  char* start = middle;
  for (std::int32_t rest = address.column; rest >= 0; rest = rest / letters - 1) {
    *--start = static_cast<char>('A' + rest % letters);
  }
  const char* const end = std::to_chars(middle, middle + most_characters, address.row + 1U).ptr;
  text.append(start, end - start);
}

// An empty cell is one that is merged: it covers others, and then goes too.
void remove_covered(std::vector<SheetCell>& cells) {
  constexpr std::int64_t widest = 16384;  // As many columns as a sheet can have.
  std::vector<std::int64_t> end_rows;     // For each column, the first row that is not covered.
  auto kept = cells.begin();
  for (const SheetCell& cell : cells) {
    const auto [row, column] = cell.address;
    if (column < std::ssize(end_rows) && row < end_rows[column]) continue;
    if ((cell.row_span > 1 || cell.column_span > 1) && column < widest) {
      const std::int64_t end = std::min(cell.end_column(), widest);
      end_rows.resize(std::max(std::ssize(end_rows), end));
      std::fill(end_rows.begin() + column, end_rows.begin() + end,
                std::int64_t{row} + cell.row_span);
    }
    if (cell.id != SheetCell::empty) *kept++ = cell;
  }
  cells.erase(kept, cells.end());
}

// Empty rows are left out of the table, so they must not count in a span.
std::int64_t rows_spanned(SheetRows from_own, const SheetCell& cell) {
  if (cell.row_span == 1) return 1;
  const auto is_spanned = [&](const SheetRow& row) {
    return row.number() - cell.address.row < cell.row_span;
  };
  return std::ranges::partition_point(from_own, is_spanned) - from_own.begin();
}

}  // namespace

void warn_of_formula_without_value(Flow& flow, Span cell) {
  flow.warn_once("formula-without-value",
                 "a formula has no saved result, first here; open the file and save it again",
                 cell);
}

// The columns that are shown, or those that are hidden, as if there were no others.
class Sheet::ColumnView {
 public:
  ColumnView(const HiddenLines& hidden, bool is_of_hidden)
      : hidden_(hidden), is_of_hidden_(is_of_hidden) {}

  [[nodiscard]] std::int32_t position_of(std::int64_t column) const {
    const std::int64_t hidden = hidden_.count_before(column);
    return static_cast<std::int32_t>(
        std::min<std::int64_t>(is_of_hidden_ ? hidden : column - hidden, INT32_MAX));
  }

  void move_in(SheetCell& cell) const {
    if (hidden_.empty()) return;
    const std::int32_t end = position_of(cell.end_column());
    cell.address.column = position_of(cell.address.column);
    cell.column_span = std::max(end - cell.address.column, 1);
  }

  // With its address on the sheet again.
  [[nodiscard]] SheetCell moved_out(SheetCell cell) const {
    if (hidden_.empty()) return cell;
    const std::int32_t position = cell.address.column;
    cell.address.column = static_cast<std::int32_t>(is_of_hidden_ ? hidden_.hidden_line(position)
                                                                  : hidden_.shown_line(position));
    cell.column_span = 1;
    return cell;
  }

 private:
  const HiddenLines& hidden_;
  bool is_of_hidden_;
};

Sheet::Sheet(Flow& flow, Element element, std::string_view name, bool is_hidden)
    : Sheet(flow, element.attribute(name).value_or(""), element.attribute_span(name), is_hidden,
            [&] { flow.attribute(element, name); }) {}

Sheet::Sheet(Flow& flow, std::string name, std::optional<Span> span, bool is_hidden,
             const std::function<void()>& write_name)
    : flow_(flow), name_(std::move(name)), prefix_(prefix_for(name_)), is_hidden_(is_hidden) {
  place("");
  write_name();
  flow.end_paragraph({span, Block::heading, 1});
}

void Sheet::write_tables(Grid grid) const {
  std::vector<SheetCell>& cells = grid.cells;
  remove_covered(cells);
  std::ranges::sort(grid.stated_headers);
  const auto is_shown = [&](const SheetCell& cell) {
    return !hidden_columns.hides(cell.address.column, cell.column_span);
  };
  std::vector<SheetCell> hidden;
  if (!hidden_columns.empty()) {
    std::ranges::remove_copy_if(cells, std::back_inserter(hidden), is_shown);
    std::erase_if(cells, std::not_fn(is_shown));
  }
  write_columns(cells, {hidden_columns, false}, grid);
  write_columns(hidden, {hidden_columns, true}, grid);
}

void Sheet::write_columns(std::span<SheetCell> cells, const ColumnView& view,
                          const Grid& grid) const {
  for (SheetCell& cell : cells) view.move_in(cell);
  std::vector<CellAddress> stated = grid.stated_headers;
  for (CellAddress& address : stated) address.column = view.position_of(address.column);
  const auto traits_of = [&](const SheetCell& cell) {
    return grid.traits_of(view.moved_out(cell));
  };
  const auto is_bold = [&](const SheetCell& cell) { return grid.is_bold(view.moved_out(cell)); };
  bool is_open = false;
  const TableClues clues{traits_of, is_bold, grid.style_of, hidden_rows, stated};
  find_tables(cells, clues, [&](const SheetTable& table) {
    if (table.is_below) {
      flow_.content().next_table({{"layout", table.is_loose}});
    } else {
      if (is_open) flow_.close();
      flow_.open(Block::table, {}, {{"layout", table.is_loose}});
    }
    is_open = true;
    write_rows(table, view, grid);
  });
  if (is_open) flow_.close();
}

void Sheet::write_rows(const SheetTable& table, const ColumnView& view, const Grid& grid) const {
  std::int64_t left = INT32_MAX;
  std::int64_t right = 0;
  for (const SheetRow& row : table.rows) {
    left = std::min(left, row.left());
    right = std::max<std::int64_t>(right, row.cells().back().address.column);
  }
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    const bool is_header = index < table.header_rows;
    flow_.open(Block::row);
    std::int64_t next_column = 0;
    for (const SheetCell& cell : table.rows[index].cells()) {
      const SheetCell on_sheet = view.moved_out(cell);
      const std::int64_t column = cell.address.column - left;
      const std::int64_t width = std::min(cell.end_column(), right + 1) - cell.address.column;
      place(on_sheet);
      // Fields take more memory than all else of a cell, and most cells need none.
      if (column == next_column && width == 1 && cell.row_span == 1 && !is_header) {
        flow_.open(Block::cell, grid.span_of(on_sheet));
      } else {
        flow_.open(Block::cell, grid.span_of(on_sheet),
                   {{"header", is_header},
                    {"gridColumn", column},
                    {"rowSpan", rows_spanned(table.rows.subspan(index), cell)},
                    {"colSpan", width}});
      }
      next_column = column + width;
      grid.write(on_sheet);
      flow_.end_bare();
      flow_.close();
    }
    flow_.close();
  }
}

void Sheet::place(const SheetCell& cell, std::string_view what) const {
  const auto [row, column] = cell.address;
  place_ = prefix_;
  append_address(cell.address, place_);
  std::string_view hidden;
  if (hidden_rows.hides(row, cell.row_span)) hidden = "hidden row";
  if (hidden_columns.hides(column)) hidden = "hidden column";
  finish_place(what, hidden);
}

void Sheet::place(std::string_view what) const {
  place_ = name_;
  finish_place(what, {});
}

void Sheet::finish_place(std::string_view what, std::string_view hidden) const {
  if (is_hidden_) hidden = "hidden sheet";
  for (const std::string_view detail : {what, hidden}) {
    if (!detail.empty()) place_.append(", ").append(detail);
  }
  flow_.place(place_);
  plugin::Content& content = flow_.content();
  content.hidden(!hidden.empty());
  content.set_main(hidden.empty());
}

}  // namespace verbatim::office
