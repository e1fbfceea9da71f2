#include "office/docx/table.hpp"

#include <charconv>
#include <unordered_map>

#include "office/docx/styles.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {
namespace {

using ooxml::names;

bool has_header_row(Element table) {
  constexpr unsigned first_row_bit = 0x20;
  const Element look = table.child(names["w:tblPr"]).child(names["w:tblLook"]);
  const std::string hexadecimal = look.attribute("w:val").value_or("");
  unsigned bits = 0;
  std::from_chars(hexadecimal.data(), hexadecimal.data() + hexadecimal.size(), bits, 16);
  return look.flag("w:firstRow").value_or((bits & first_row_bit) != 0);
}

bool continues(Element merge) { return merge && merge.attribute("w:val") != "restart"; }

}  // namespace

bool TableGrid::is_deleted(Element row) {
  return static_cast<bool>(row.child(names["w:trPr"]).child(names["w:del"]));
}

TableGrid::TableGrid(Element table) {
  // By column: the cell that starts a vertical merge, in the row before and in this one.
  std::unordered_map<std::int64_t, std::size_t> above;
  std::unordered_map<std::int64_t, std::size_t> merging;
  std::size_t first_of_row = 0;
  std::int64_t column = 0;
  bool is_header = false;
  bool is_first_row = true;

  // Content controls may stand around rows and cells.
  for (Element::Range rest = table.descendants(); !rest.empty();) {
    const Element node = rest.take();
    if (node.name() == names["w:tbl"] || (node.name() == names["w:tr"] && is_deleted(node))) {
      rest.skip(node);
    } else if (node.name() == names["w:tr"]) {
      const Element properties = node.child(names["w:trPr"]);
      above = std::exchange(merging, {});
      first_of_row = cells_.size();
      column = std::max(properties.child(names["w:gridBefore"]).integer("w:val").value_or(0), 0);
      is_header = (std::exchange(is_first_row, false) && has_header_row(table)) ||
                  is_on(properties.child(names["w:tblHeader"]));
    }
    if (node.name() != names["w:tc"]) continue;
    rest.skip(node);
    const Element properties = node.child(names["w:tcPr"]);
    if (properties.child(names["w:cellDel"])) continue;

    const int width =
        std::max(properties.child(names["w:gridSpan"]).integer("w:val").value_or(1), 1);
    const Element vertical = properties.child(names["w:vMerge"]);
    if (continues(vertical) && above.contains(column)) {
      ++cells_[merging[column] = above[column]].row_span;
    } else if (continues(properties.child(names["w:hMerge"])) && cells_.size() > first_of_row) {
      cells_.back().column_span += width;
    } else {
      if (vertical) merging[column] = cells_.size();
      cells_.push_back({node.span().start, column, width, 1, is_header});
    }
    column += width;
  }
}

const TableGrid::Cell* TableGrid::find(Element cell) const {
  const auto found = std::ranges::lower_bound(cells_, cell.span().start, {}, &Cell::start);
  return found != cells_.end() && found->start == cell.span().start ? &*found : nullptr;
}

}  // namespace verbatim::office::docx
