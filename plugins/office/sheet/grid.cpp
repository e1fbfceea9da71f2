#include "office/sheet/grid.hpp"

#include <charconv>

#include "markup/ascii.hpp"

namespace verbatim::office {
namespace {

constexpr int letters = 26;

std::string prefix_for(const std::string& name) {
  const bool is_word = std::ranges::all_of(
      name, [](char c) { return markup::is_alphanumeric(c) || c == '_' || (c & 0x80) != 0; });
  if (is_word) return name + '!';
  std::string quoted = "'";
  for (const char c : name) quoted.append(c == '\'' ? 2 : 1, c);
  return quoted + "'!";
}

using Row = std::span<const SheetCell>;

std::vector<Row> rows_of(std::span<const SheetCell> cells) {
  std::vector<Row> rows;
  for (auto first = cells.begin(); first != cells.end();) {
    const auto end = std::find_if(first, cells.end(), [&](const SheetCell& cell) {
      return cell.address.row != first->address.row;
    });
    rows.emplace_back(std::exchange(first, end), end);
  }
  return rows;
}

// A file does not say which rows are headers. They are taken to be the first row with several
// cells and a title or two above it, if those hold only text and more rows follow.
std::size_t count_header_rows(const std::vector<Row>& rows,
                              const std::function<bool(Element)>& is_text) {
  constexpr std::size_t most = 3;
  for (std::size_t count = 1; count <= most && count < rows.size(); ++count) {
    if (!std::ranges::all_of(rows[count - 1], is_text, &SheetCell::element)) break;
    if (rows[count - 1].size() > 1) return count;
  }
  return 0;
}

// The cells that merged ones hide.
class Cover {
 public:
  explicit Cover(std::int32_t last_column) : end_rows_(std::min(last_column, widest - 1) + 1) {}

  [[nodiscard]] bool hides(CellAddress address) const {
    return address.column < std::ssize(end_rows_) && address.row < end_rows_[address.column];
  }

  void add(const SheetCell& cell) {
    const std::int64_t first = cell.address.column;
    const std::int64_t end = std::min(first + cell.column_span, std::ssize(end_rows_));
    if (first >= end) return;
    std::fill(end_rows_.begin() + first, end_rows_.begin() + end,
              std::int64_t{cell.address.row} + cell.row_span);
  }

 private:
  static constexpr std::int32_t widest = 16384;  // As many columns as a sheet can have.

  std::vector<std::int64_t> end_rows_;
};

// Empty rows are left out of the table, so they must not count in a span.
std::int64_t rows_spanned(std::span<const Row> from_own, const SheetCell& cell) {
  if (cell.row_span == 1) return 1;
  const auto is_spanned = [&](Row row) {
    return row.front().address.row - cell.address.row < cell.row_span;
  };
  return std::ranges::partition_point(from_own, is_spanned) - from_own.begin();
}

}  // namespace

std::optional<CellAddress> CellAddress::parse(std::string_view reference) {
  constexpr int most_letters = 6;
  std::size_t at = reference.starts_with('$') ? 1 : 0;
  std::int32_t column = 0;
  for (int left = most_letters; left > 0 && at < reference.size(); --left, ++at) {
    if (!markup::is_alpha(reference[at])) break;
    column = column * letters + (markup::to_lower(reference[at]) - 'a' + 1);
  }
  if (reference.substr(at).starts_with('$')) ++at;
  std::int32_t row = 0;
  std::from_chars(reference.data() + at, reference.data() + reference.size(), row);
  if (row < 1 || column < 1) return std::nullopt;
  return CellAddress{row - 1, column - 1};
}

void warn_of_formula_without_value(Flow& flow, Element cell) {
  flow.warn_once("formula-without-value",
                 "a formula has no saved result, first here; open the file and save it again",
                 cell.span());
}

Sheet::Sheet(Flow& flow, Element element, std::string_view name)
    : flow_(flow), name_(element.attribute(name).value_or("")), prefix_(prefix_for(name_)) {
  flow.set_main(true);
  flow.place(name_);
  flow.attribute(element, name);
  flow.end_paragraph({element.attribute_span(name), Block::heading, 1});
}

void Sheet::write_table(std::span<const SheetCell> cells,
                        const std::function<bool(Element)>& is_text,
                        const std::function<void(const SheetCell&)>& write) const {
  if (cells.empty()) return;
  const auto [leftmost, rightmost] =
      std::ranges::minmax(cells, {}, [](const SheetCell& cell) { return cell.address.column; });
  const std::vector<Row> rows = rows_of(cells);
  const std::size_t header_rows = count_header_rows(rows, is_text);
  Cover cover(rightmost.address.column);

  flow_.open(Block::table);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    flow_.open(Block::row);
    std::int64_t next_column = 0;
    for (const SheetCell& cell : rows[index]) {
      if (cover.hides(cell.address)) continue;
      const bool is_merged = cell.row_span > 1 || cell.column_span > 1;
      if (is_merged) cover.add(cell);
      const std::int64_t column = cell.address.column - leftmost.address.column;
      const std::int64_t width =
          std::min(cell.column_span, rightmost.address.column - cell.address.column + 1);
      place(cell.address);
      // Fields take more memory than all else of a cell, and most cells need none.
      if (std::exchange(next_column, column + width) == column && !is_merged &&
          index >= header_rows) {
        flow_.open(Block::cell, cell.element.span());
      } else {
        flow_.open(Block::cell, cell.element.span(),
                   {{"header", index < header_rows},
                    {"gridColumn", column},
                    {"rowSpan", rows_spanned(std::span(rows).subspan(index), cell)},
                    {"colSpan", width}});
      }
      write(cell);
      flow_.end_bare();
      flow_.close();
    }
    flow_.close();
  }
  flow_.close();
}

void Sheet::place(CellAddress address, std::string_view what) const {
  std::string name = prefix_;
  for (std::int64_t rest = address.column; rest >= 0; rest = rest / letters - 1) {
    name.insert(prefix_.size(), 1, static_cast<char>('A' + rest % letters));
  }
  name += std::to_string(std::int64_t{address.row} + 1);
  if (!what.empty()) name.append(", ").append(what);
  flow_.place(name);
}

void Sheet::place(std::string_view what) const { flow_.place(name_ + ", " + std::string(what)); }

}  // namespace verbatim::office
