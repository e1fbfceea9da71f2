#include "office/docx/table.hpp"

#include <charconv>

#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {
namespace {

using ooxml::names;

// ECMA-376 17.4.56: the bits of w:tblLook, each of which is also an attribute.
enum TableOption : unsigned {
  with_first_row = 0x20,
  with_last_row = 0x40,
  with_first_column = 0x80,
  with_last_column = 0x100,
  without_row_bands = 0x200,
  without_column_bands = 0x400,
};

constexpr auto option_attributes = std::to_array<std::pair<TableOption, std::string_view>>({
    {with_first_row, "w:firstRow"},
    {with_last_row, "w:lastRow"},
    {with_first_column, "w:firstColumn"},
    {with_last_column, "w:lastColumn"},
    {without_row_bands, "w:noHBand"},
    {without_column_bands, "w:noVBand"},
});

unsigned options_in(Element look) {
  if (!look) return with_first_row | with_first_column | without_column_bands;
  const std::string hexadecimal = look.attribute("w:val").value_or("");
  unsigned options = 0;
  std::from_chars(hexadecimal.data(), hexadecimal.data() + hexadecimal.size(), options, 16);
  for (const auto& [option, attribute] : option_attributes) {
    if (const auto is_set = look.flag(attribute)) {
      options = *is_set ? options | option : options & ~option;
    }
  }
  return options;
}

bool continues(Element merge) { return merge && merge.attribute("w:val") != "restart"; }

// Content controls, custom XML and tracked changes may stand around rows and cells.
std::vector<Element> members_of(Element holder, Name name) {
  std::vector<Element> found;
  for (Element::Range rest = holder.descendants(); !rest.empty();) {
    const Element node = rest.take();
    if (node.name() == name) found.push_back(node);
    if (node.name() == name || node.name() == names["w:tbl"] || node.name() == names["w:del"] ||
        node.name() == names["w:moveFrom"]) {
      rest.skip(node);
    }
  }
  return found;
}

CellContent content_of(Element cell) {
  CellContent content;
  for (Element::Range rest = cell.descendants(); !rest.empty();) {
    const Element node = rest.take();
    switch (node.name()) {
      case names["w:p"]:
        content.start_paragraph();
        break;
      case names["w:t"]:
        node.for_each_stretch([&](Span, std::string_view text, bool) { content.add_text(text); });
        break;
      case names["w:tbl"]:
        content.add_table();
        rest.skip(node);
        break;
      case names["m:oMath"]:
      case names["w:drawing"]:
      case names["w:object"]:
      case names["w:pict"]:
      case names["w:sym"]:
        content.add_object();
        rest.skip(node);
        break;
      default:
        break;
    }
  }
  return content;
}

}  // namespace

TableGrid::TableGrid(Element table, Styles& styles, const Colours& colours) : colours_(colours) {
  const Element properties = table.child(names["w:tblPr"]);
  const Element look = properties.child(names["w:tblLook"]);
  style_ = &styles.of_table(properties);
  bands_ = style_->bands;
  bands_.read(properties);
  options_ = options_in(look);
  shading_ = colours.shading(properties.child(names["w:shd"]));
  is_floating_ = static_cast<bool>(properties.child(names["w:tblpPr"]));
  starts_with_header_ = look && has_option(with_first_row);

  for (const Element row : members_of(table, names["w:tr"])) {
    const bool is_deleted = static_cast<bool>(row.child(names["w:trPr"]).child(names["w:del"]));
    members_.emplace_back(row.number(), is_deleted ? Membership::left_out : Membership::shown);
    if (!is_deleted) add_row(row);
  }
  plan_.judge(has_stated_header_);
}

void TableGrid::add_row(Element row) {
  const Element of_row = row.child(names["w:trPr"]);
  const bool is_stated_header = is_on(of_row.child(names["w:tblHeader"]));
  const bool is_header = is_stated_header || (rows_ == 0 && starts_with_header_);
  has_stated_header_ |= is_stated_header;
  const Paint shading = colours_.shading(row.child(names["w:tblPrEx"]).child(names["w:shd"]));

  const auto above = std::exchange(merging_, {});
  const std::size_t first = places_.size();
  const std::vector<Element> cells = members_of(row, names["w:tc"]);
  std::int64_t column =
      std::max(of_row.child(names["w:gridBefore"]).integer("w:val").value_or(0), 0);
  for (std::int64_t index = 0; index < std::ssize(cells); ++index) {
    const Element cell = cells[index];
    const Element own = cell.child(names["w:tcPr"]);
    Membership& membership = members_.emplace_back(cell.number(), Membership::left_out).second;
    if (own.child(names["w:cellDel"])) continue;
    const int width = std::max(own.child(names["w:gridSpan"]).integer("w:val").value_or(1), 1);
    const Element vertical = own.child(names["w:vMerge"]);
    if (continues(vertical) && above.contains(column)) {
      merging_[column] = above.at(column);
      ++plan_.cells()[above.at(column)].row_span;
    } else if (continues(own.child(names["w:hMerge"])) && places_.size() > first) {
      plan_.cells().back().column_span += width;
    } else {
      membership = Membership::shown;
      if (vertical) merging_[column] = places_.size();
      plan_.add({cell.span(), rows_, column, width, 1, is_header}, content_of(cell));
      places_.push_back({index, index + 1 == std::ssize(cells), is_stated_header, shading});
    }
    column += width;
  }
  ++rows_;
}

TableGrid::Membership TableGrid::membership_of(Element element) const {
  const auto found = std::ranges::lower_bound(members_, element.number(), {}, &Entry::first);
  const bool is_member = found != members_.end() && found->first == element.number();
  return is_member ? found->second : Membership::stray;
}

CellFormat TableGrid::format_of(Element cell, const TableCell& planned) const {
  const Place& place = places_[plan_.index_of(planned)];
  CellFormat format;
  for (const auto& [region, its_format] : style_->regions) {
    if (is_in(region, planned.row, place)) format.overlay(its_format);
  }
  const Paint of_style = format.shading.value_or(Paint());
  const Paint of_table = place.row_shading.over(shading_);
  // Programs differ on which of these two wins.
  format.shading = of_table.kind != Paint::none && of_style.stands_out_on(of_table)
                       ? varied_paint
                       : of_table.over(of_style);
  if (const Element own = cell.child(names["w:tcPr"]).child(names["w:shd"])) {
    // And on whether a cell that is clear shows the shading of its table.
    const Paint under = format.shading->kind == Paint::none ? Paint() : varied_paint;
    format.shading = colours_.shading(own).over(under);
  }
  return format;
}

// ECMA-376 17.7.6. Bands are counted from the first row or column that is not set apart.
bool TableGrid::is_in(Region region, std::int64_t row, const Place& place) const {
  const bool is_top = has_option(with_first_row) && (row == 0 || place.is_in_header);
  const bool is_bottom = has_option(with_last_row) && row + 1 == rows_;
  const bool is_left = has_option(with_first_column) && place.index == 0;
  const bool is_right = has_option(with_last_column) && place.is_last;
  const auto is_odd = [](std::int64_t index, bool skips_first, std::int32_t band) {
    return (index - (skips_first ? 1 : 0)) / band % 2 == 0;
  };
  switch (region) {
    case Region::odd_columns:
    case Region::even_columns:
      return !has_option(without_column_bands) && !is_left && !is_right &&
             is_odd(place.index, has_option(with_first_column), bands_.columns) ==
                 (region == Region::odd_columns);
    case Region::odd_rows:
    case Region::even_rows:
      return !has_option(without_row_bands) && !is_top && !is_bottom &&
             is_odd(row, has_option(with_first_row), bands_.rows) == (region == Region::odd_rows);
    case Region::first_column:
      return is_left;
    case Region::last_column:
      return is_right;
    case Region::first_row:
      return is_top;
    case Region::last_row:
      return is_bottom;
    case Region::top_left:
      return is_top && is_left;
    case Region::top_right:
      return is_top && is_right;
    case Region::bottom_left:
      return is_bottom && is_left;
    case Region::bottom_right:
      return is_bottom && is_right;
    default:
      return true;
  }
}

}  // namespace verbatim::office::docx
