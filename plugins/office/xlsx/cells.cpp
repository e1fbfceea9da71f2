#include "office/xlsx/cells.hpp"

#include <charconv>

#include "markup/ascii.hpp"
#include "office/ooxml/names.hpp"
#include "office/ooxml/references.hpp"
#include "office/sheet/built_in_formats.hpp"
#include "office/xlsx/strings.hpp"

namespace verbatim::office::xlsx {
namespace {

using ooxml::names;
using package::Relationships;

std::optional<CellAddress> address_in(Element element, std::string_view attribute) {
  return CellAddress::parse(element.attribute(attribute).value_or(""));
}

void merge(std::vector<SheetCell>& cells, Element merges) {
  for (const Element merged : merges.children()) {
    const std::string range = merged.attribute("ref").value_or("");
    const auto first = CellAddress::parse(range);
    const auto last = CellAddress::parse(range.substr(range.find(':') + 1));
    if (!first || !last) continue;
    const auto cell = std::ranges::lower_bound(cells, *first, {}, &SheetCell::address);
    if (cell == cells.end() || cell->address != *first) continue;
    cell->row_span = std::max(last->row - first->row + 1, 1);
    cell->column_span = std::max(last->column - first->column + 1, 1);
  }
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

bool is_text(Element cell) {
  const std::optional<std::string> type = cell.attribute("t");
  return type == "s" || type == "inlineStr" || type == "str";
}

}  // namespace

Cells::Cells(Flow& flow, Element workbook, const Relationships& relationships)
    : flow_(flow),
      epoch_(workbook.child(names["x:workbookPr"]).flag("date1904") == true ? Epoch::of_1904
                                                                            : Epoch::of_1900) {
  const auto related = [&](std::string_view type) {
    return flow.parts().read_xml(relationships.member_of_type(type), names);
  };
  shared_strings_ = related("sharedStrings").children_named(names["x:si"]);
  read_styles(related("styles"));
}

void Cells::read_styles(Element styles) {
  for (const Element format : styles.child(names["x:numFmts"]).children()) {
    const std::optional<std::int32_t> id = format.integer("numFmtId");
    if (id) formats_.try_emplace(*id, format.attribute("formatCode").value_or(""));
  }
  std::vector<Look> looks;
  for (const Element font : styles.child(names["x:fonts"]).children_named(names["x:font"])) {
    Look& look = looks.emplace_back(look_of(font));
    look.is_bold = look.is_italic = false;  // Of a whole cell, that is its design.
  }
  for (const Element style : styles.child(names["x:cellXfs"]).children_named(names["x:xf"])) {
    const std::int32_t id = style.integer("numFmtId").value_or(0);
    const std::size_t font = style.integer("fontId").value_or(0);
    styles_.push_back({&formats_.try_emplace(id, built_in_format_code(id)).first->second,
                       font < looks.size() ? looks[font] : Look()});
  }
}

void Cells::write_table(const Sheet& sheet, Element worksheet, const Relationships& relationships) {
  std::vector<SheetCell> cells = gather(worksheet.child(names["x:sheetData"]));
  merge(cells, worksheet.child(names["x:mergeCells"]));
  const auto links = links_of(flow_, worksheet, relationships);
  sheet.write_table(cells, &is_text, [&](const SheetCell& cell) {
    const auto link = links.find(cell.address);
    write(cell.element, link != links.end() ? link->second : 0);
  });
}

// A row or cell that gives no address follows the one before.
std::vector<SheetCell> Cells::gather(Element data) {
  const auto next = [](std::int32_t index) { return std::min(index, INT32_MAX - 2) + 1; };
  std::vector<SheetCell> cells;
  CellAddress at{-1, -1};
  for (const Element row : data.children()) {
    if (row.name() != names["x:row"]) continue;
    const std::int32_t number = row.integer("r").value_or(0);
    at = {number > 0 ? number - 1 : next(at.row), -1};
    for (const Element cell : row.children()) {
      if (cell.name() != names["x:c"]) continue;
      at = address_in(cell, "r").value_or(CellAddress{at.row, next(at.column)});
      if (has_value(cell)) cells.push_back({at, cell});
    }
  }
  if (!std::ranges::is_sorted(cells, {}, &SheetCell::address)) {
    std::ranges::stable_sort(cells, {}, &SheetCell::address);
  }
  return cells;
}

bool Cells::has_value(Element cell) {
  if (!cell.child(names["x:v"]).children().empty() || cell.child(names["x:is"])) return true;
  if (cell.child(names["x:f"]) && cell.attribute("t") != "str") {
    warn_of_formula_without_value(flow_, cell);
  }
  return false;
}

void Cells::write(Element cell, std::uint32_t link) {
  const std::size_t index = cell.integer("s").value_or(0);
  auto [format, look] = index < styles_.size() ? styles_[index] : Style{&general_, {}};
  look.link = link;
  const Element value = cell.child(names["x:v"]);
  const std::string type = cell.attribute("t").value_or("n");
  if (const Element string = cell.child(names["x:is"])) return write_string(flow_, string, look);
  if (type == "n") return write_number(flow_, value, *format, epoch_, look);
  if (type == "s") return write_shared_string(value, look);
  if (type == "d") return write_iso_date(value, *format, look);
  if (type != "b") return write_escaped(flow_, value, look);
  const std::string truth = value.text();
  flow_.replacement(value.text_span(), truth == "0" || truth == "false" ? "FALSE" : "TRUE", look);
}

void Cells::write_shared_string(Element value, const Look& look) {
  const std::string digits = markup::collapse_space(value.text());
  std::size_t index = SIZE_MAX;
  std::from_chars(digits.data(), digits.data() + digits.size(), index);
  if (index < shared_strings_.size()) return write_string(flow_, shared_strings_[index], look);
  flow_.warn_once("missing-part", "a cell names a string that the workbook lacks, first here",
                  value.span());
}

void Cells::write_iso_date(Element value, const NumberFormat& format, const Look& look) {
  const std::optional<double> days = days_of_iso_date(value.text(), epoch_);
  if (!days || format.is_general()) return flow_.text(value, look);
  flow_.replacement(value.text_span(), format.show(*days, epoch_), look);
}

}  // namespace verbatim::office::xlsx
