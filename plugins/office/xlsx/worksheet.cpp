#include "office/xlsx/worksheet.hpp"

#include "office/ooxml/names.hpp"
#include "office/ooxml/references.hpp"

namespace verbatim::office::xlsx {
namespace {

using ooxml::names;
using package::Relationships;

std::optional<CellAddress> address_in(Element element, std::string_view attribute) {
  return CellAddress::parse(element.attribute_view(attribute).value_or(""));
}

// A row with no height or a column with no width is hidden too.
bool is_hidden_line(Element line, std::string_view size_attribute) {
  const std::optional<std::string_view> size = line.attribute_view(size_attribute);
  return line.flag("hidden") == true || (size && parse_number(*size) == 0);
}

// Each is a first line and a count. A careless program writes them in any order.
using LineRuns = std::vector<std::pair<std::int64_t, std::int64_t>>;

void hide(LineRuns runs, HiddenLines& lines) {
  std::ranges::sort(runs);
  for (const auto& [first, count] : runs) lines.add(first, count);
}

LineRuns hidden_columns_of(Element worksheet) {
  LineRuns runs;
  for (const Element list : worksheet.children_named(names["x:cols"])) {
    for (const Element column : list.children_named(names["x:col"])) {
      const std::int64_t first = column.integer("min").value_or(0);
      if (first < 1 || !is_hidden_line(column, "width")) continue;
      runs.emplace_back(first - 1, column.integer("max").value_or(0) - first + 1);
    }
  }
  return runs;
}

// A row or cell that gives no address follows the one before.
std::vector<SheetCell> gather(Element data, Cells& cells, HiddenLines& hidden_rows) {
  const auto next = [](std::int32_t index) { return std::min(index, INT32_MAX - 2) + 1; };
  std::vector<SheetCell> found;
  found.reserve(data.count_descendants(names["x:c"]));
  LineRuns hidden;
  CellAddress at{-1, -1};
  for (const Element row : data.children()) {
    if (row.name() != names["x:row"]) continue;
    const std::int32_t number = row.integer("r").value_or(0);
    at = {number > 0 ? number - 1 : next(at.row), -1};
    for (const Element cell : row.children()) {
      if (cell.name() != names["x:c"]) continue;
      at = address_in(cell, "r").value_or(CellAddress{at.row, next(at.column)});
      if (cells.has_value(cell)) found.push_back({at, cell.number()});
    }
    if (is_hidden_line(row, "ht")) hidden.emplace_back(at.row, 1);
  }
  hide(std::move(hidden), hidden_rows);
  if (!std::ranges::is_sorted(found, {}, &SheetCell::address)) {
    std::ranges::stable_sort(found, {}, &SheetCell::address);
  }
  return found;
}

void merge(std::vector<SheetCell>& cells, Element merges) {
  std::vector<SheetCell> empty;
  for (const Element merged : merges.children()) {
    const std::string range = merged.attribute("ref").value_or("");
    const auto first = CellAddress::parse(range);
    const auto last = CellAddress::parse(range.substr(range.find(':') + 1));
    if (!first || !last) continue;
    const auto found = std::ranges::lower_bound(cells, *first, {}, &SheetCell::address);
    const bool has_value = found != cells.end() && found->address == *first;
    SheetCell& cell = has_value ? *found : empty.emplace_back(SheetCell{*first});
    cell.row_span = std::max(last->row - first->row + 1, 1);
    cell.column_span = std::max(last->column - first->column + 1, 1);
  }
  std::ranges::sort(empty, {}, &SheetCell::address);
  const auto added = cells.insert(cells.end(), empty.begin(), empty.end());
  std::ranges::inplace_merge(cells, added, {}, &SheetCell::address);
}

std::map<CellAddress, std::uint32_t> links_of(Flow& flow, Element worksheet,
                                              const Relationships& relationships) {
  std::map<CellAddress, std::uint32_t> links;
  for (const Element link : worksheet.child(names["x:hyperlinks"]).children()) {
    const std::optional<CellAddress> address = address_in(link, "ref");
    if (address) links[*address] = ooxml::link_to(flow, link, "location", relationships);
  }
  return links;
}

// The buttons of a filter stand in a header, and a table (18.5.1.2) has one unless it says not.
std::vector<CellAddress> stated_headers_of(Flow& flow, Element worksheet,
                                           const Relationships& relationships) {
  std::vector<CellAddress> headers;
  const auto add = [&](Element range) {
    if (const auto first = address_in(range, "ref")) headers.push_back(*first);
  };
  add(worksheet.child(names["x:autoFilter"]));
  for (const package::Relationship& related : relationships.all()) {
    if (related.type != "table" || related.member == nullptr) continue;
    const Element table = flow.read_once(related.member, names, {}, {});
    if (table.integer("headerRowCount") != 0) add(table);
  }
  return headers;
}

}  // namespace

void write_worksheet(Flow& flow, Sheet& sheet, Cells& cells, Element worksheet,
                     const Relationships& relationships) {
  hide(hidden_columns_of(worksheet), sheet.hidden_columns);
  const Element view = worksheet.child(names["x:sheetViews"]).child(names["x:sheetView"]);
  cells.set_shows_zeros(view.flag("showZeros") != false);
  const auto links = links_of(flow, worksheet, relationships);

  const auto element_of = [&](const SheetCell& cell) { return worksheet.numbered(cell.id); };
  Grid grid{
      .cells = gather(worksheet.child(names["x:sheetData"]), cells, sheet.hidden_rows),
      .stated_headers = stated_headers_of(flow, worksheet, relationships),
      .span_of = [&](const SheetCell& cell) { return element_of(cell).span(); },
      .traits_of = [&](const SheetCell& cell) { return cells.traits_of(element_of(cell)); },
      .is_bold = [&](const SheetCell& cell) { return cells.is_bold(element_of(cell)); },
      .style_of = [&](const SheetCell& cell) { return element_of(cell).integer("s").value_or(0); },
      .write =
          [&](const SheetCell& cell) {
            const auto link = links.find(cell.address);
            cells.write(element_of(cell), link != links.end() ? link->second : 0);
          }};
  merge(grid.cells, worksheet.child(names["x:mergeCells"]));
  sheet.write_tables(std::move(grid));
}

}  // namespace verbatim::office::xlsx
