#include "office/odf/sheet_styles.hpp"

#include "markup/ascii.hpp"
#include "office/odf/data_style.hpp"
#include "office/odf/names.hpp"

namespace verbatim::office::odf {
namespace {

Element style_in(const std::unordered_map<std::string, Element>& styles,
                 const std::optional<std::string>& name) {
  const auto found = name ? styles.find(*name) : styles.end();
  return found != styles.end() ? found->second : Element();
}

}  // namespace

SheetStyles::SheetStyles(Element common, Element own) {
  for (const Element list :
       {common.child(names["office:styles"]), own.child(names["office:automatic-styles"])}) {
    for (const Element style : list.children()) {
      const std::optional<std::string> name = style.attribute("style:name");
      const std::optional<std::string> family = style.attribute("style:family");
      if (!name) continue;
      if (family == "table") table_styles_[*name] = style;
      if (family == "table-cell") cell_styles_[*name] = style;
      if (!family) data_styles_[*name] = style;
    }
  }
}

bool SheetStyles::hides_sheet(Element table) const {
  const Element style = style_in(table_styles_, table.attribute("table:style-name"));
  return style.child(names["style:table-properties"]).flag("table:display") == false;
}

const CellFormat& SheetStyles::format_of(const std::string& name) {
  constexpr int most_parents = 16;  // They may make a circle.
  if (const auto known = formats_.find(name); known != formats_.end()) return known->second;
  Element style = style_in(cell_styles_, name);
  if (!style) return plain_;

  std::optional<std::string> data_name;
  std::optional<std::string> protection;
  for (int parents = 0; style && parents <= most_parents; ++parents) {
    if (!data_name) data_name = style.attribute("style:data-style-name");
    if (!protection) {
      protection =
          style.child(names["style:table-cell-properties"]).attribute("style:cell-protect");
    }
    style = style_in(cell_styles_, style.attribute("style:parent-style-name"));
  }
  CellFormat& format = formats_[name];
  format.hides_when_protected = protection == "hidden-and-protected";
  const Element data = style_in(data_styles_, data_name);
  const bool is_for_text = data.name() == names["number:text-style"];
  format.hides_text = is_for_text && !data.child(names["number:text-content"]) &&
                      markup::is_blank(data.child(names["number:text"]).text());
  if (!data || (is_for_text && !data.child(names["style:map"]))) return format;

  const std::string code =
      format_code_of(data, [&](const std::string& other) { return style_in(data_styles_, other); });
  format.numbers = NumberFormat(code);
  format.hides_numbers = code.find_first_not_of("\"; ") == std::string::npos;
  return format;
}

}  // namespace verbatim::office::odf
