#include "office/xlsx/cells.hpp"

#include <charconv>

#include "markup/ascii.hpp"
#include "office/ooxml/names.hpp"
#include "office/sheet/built_in_formats.hpp"
#include "office/sheet/cell_warnings.hpp"
#include "office/sheet/grid.hpp"
#include "office/xlsx/strings.hpp"

namespace verbatim::office::xlsx {
namespace {

using ooxml::names;
using package::Relationships;

std::string_view type_of(Element cell) {
  return cell.child(names["x:is"]) ? "inlineStr" : cell.attribute_view("t").value_or("n");
}

std::size_t string_index_of(Element cell) {
  const std::string digits = cell.child(names["x:v"]).text();
  std::size_t index = SIZE_MAX;
  std::from_chars(digits.data() + markup::skip_space(digits, 0), digits.data() + digits.size(),
                  index);
  return index;
}

bool is_blank_string(Element string) {
  bool is_blank = true;
  for (const Element node : string.descendants()) {
    if (node.name() != names["x:t"]) continue;
    node.for_each_stretch(
        [&](Span, std::string_view text, bool) { is_blank = is_blank && markup::is_blank(text); });
  }
  return is_blank;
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
  for (std::size_t index = 0; index < shared_strings_.size(); ++index) {
    if (is_blank_string(shared_strings_[index])) blank_strings_.push_back(index);
  }
  read_styles(related("styles"));
}

void Cells::read_styles(Element styles) {
  for (const Element format : styles.child(names["x:numFmts"]).children()) {
    const std::optional<std::int32_t> id = format.integer("numFmtId");
    if (id) formats_.try_emplace(*id, format.attribute("formatCode").value_or(""));
  }
  const Element fonts = styles.child(names["x:fonts"]);
  const Edition edition = edition_of_charset(
      fonts.child(names["x:font"]).child(names["x:charset"]).integer("val").value_or(0));
  std::vector<Look> looks;
  for (const Element font : fonts.children_named(names["x:font"])) looks.push_back(look_of(font));

  for (const Element style : styles.child(names["x:cellXfs"]).children_named(names["x:xf"])) {
    const std::int32_t id = style.integer("numFmtId").value_or(0);
    const std::size_t font = style.integer("fontId").value_or(0);
    Look look = font < looks.size() ? looks[font] : Look();
    const bool has_bold_font = look.is_bold;
    look.is_bold = look.is_italic = false;  // Of a whole cell, that is its design.
    styles_.push_back({&formats_.try_emplace(id, built_in_format_code(id, edition)).first->second,
                       look, has_bold_font});
  }
}

// The style of a row or column is only for cells that the file does not have (18.3.1.13).
Cells::Style Cells::style_of(Element cell) const {
  const std::size_t index = cell.integer("s").value_or(0);
  return index < styles_.size() ? styles_[index] : Style{&general_, {}};
}

Element Cells::string_of(Element cell, std::string_view type) const {
  if (type != "s") return cell.child(names["x:is"]);
  const std::size_t index = string_index_of(cell);
  return index < shared_strings_.size() ? shared_strings_[index] : Element();
}

bool Cells::has_value(Element cell) {
  if (const Element string = cell.child(names["x:is"])) return !is_blank_string(string);
  if (cell.child(names["x:v"]).children().empty()) {
    if (cell.child(names["x:f"]) && cell.attribute_view("t") != "str") {
      warn_of_formula_without_value(flow_, cell.span());
    }
    return false;
  }
  return blank_strings_.empty() || cell.attribute_view("t") != "s" ||
         !std::ranges::binary_search(blank_strings_, string_index_of(cell));
}

CellTraits Cells::traits_of(Element cell) const {
  const Style style = style_of(cell);
  const std::string_view type = type_of(cell);
  const Element value = cell.child(names["x:v"]);
  if (type == "d") return {CellTraits::date};
  if (type == "b" || type == "e") return {CellTraits::figure};
  if (type == "n") {
    const double number = parse_number(value.text()).value_or(0);
    return CellTraits::of_number(number, style.format->show(number, epoch_),
                                 style.format->is_date());
  }
  if (style.format->around_text().size() == 1 || style.look.is_struck) return {};
  const Element string = string_of(cell, type);
  if (!string) return CellTraits::of_text(value.text());
  flow_.spend(string.markup().size() / 64);  // Many cells may share a long one.
  return CellTraits::of_text(start_of_string(string));
}

void Cells::write(Element cell, std::uint32_t link) {
  const Style style = style_of(cell);
  const NumberFormat* const format = style.format;
  Look look = style.look;
  look.link = link;
  const Element value = cell.child(names["x:v"]);
  const std::string_view type = type_of(cell);
  if (type == "n") {
    if (format == &general_ && !has_warned_of_styles_ && cell.integer("s").value_or(0) != 0) {
      has_warned_of_styles_ = true;
      warn_of_missing_style(flow_, cell.span());
    }
    const bool is_left_blank =
        !shows_zeros_ && !format->has_section_for_zero() && parse_number(value.text()) == 0;
    if (!is_left_blank) write_number(flow_, value, *format, epoch_, look);
    return;
  }
  if (type == "d") return write_iso_date(value, *format, look);
  if (type == "e") {
    // No format applies to an error. With value metadata, it only stands in for older programs.
    if (!cell.attribute_span("vm")) return write_escaped(flow_, value, look);
    return warn_of_unread_cell(flow_, cell.span());
  }
  write_with_literals(flow_, *format, cell.span(), look, [&] { write_text(cell, type, look); });
}

void Cells::write_text(Element cell, std::string_view type, const Look& look) {
  const Element value = cell.child(names["x:v"]);
  if (const Element string = string_of(cell, type)) {
    write_string(flow_, string, look);
  } else if (type == "s") {
    warn_of_missing_string(flow_, value.span());
  } else if (type == "b") {
    const std::string truth = markup::collapse_space(value.text());
    flow_.replacement(value.text_span(), truth == "0" || truth == "false" ? "FALSE" : "TRUE", look);
  } else {
    write_escaped(flow_, value, look);
  }
}

void Cells::write_iso_date(Element value, const NumberFormat& format, const Look& look) {
  const std::optional<double> days = days_of_iso_date(value.text(), epoch_);
  if (!days || format.is_general()) return flow_.text(value, look);
  const std::string shown = format.show(*days, epoch_);
  if (shown.empty()) flow_.warn_of_hidden_text(value.text_span());
  flow_.replacement(value.text_span(), shown, look);
}

}  // namespace verbatim::office::xlsx
