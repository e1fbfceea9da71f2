#include "office/odf/styles.hpp"

#include <charconv>

#include "office/odf/names.hpp"

namespace verbatim::office::odf {
namespace {

// Built-in styles have English names in a file of any language.
constexpr auto named_blocks = std::to_array<std::pair<std::string_view, Block>>({
    {"Title", Block::heading},
    {"Subtitle", Block::paragraph},
    {"Caption", Block::caption},
    {"Quotations", Block::quote},
    {"Preformatted_20_Text", Block::code},
    {"Source_20_Text", Block::code},
    {"Teletype", Block::code},
});

// "super", "sub" or a percentage by which it is raised; then its size.
std::optional<Script> script_at(std::string_view position) {
  constexpr int least_shift = 10;  // Less only evens out a line.
  if (position.starts_with("super")) return Script::superscript;
  if (position.starts_with("sub")) return Script::subscript;
  int shift = 0;
  std::from_chars(position.data(), position.data() + position.size(), shift);
  if (shift / least_shift == 0) return std::nullopt;
  return shift > 0 ? Script::superscript : Script::subscript;
}

void read_look(Element text, LookChange& look) {
  if (const auto weight = text.attribute("fo:font-weight")) {
    look.is_bold = weight == "bold" || (*weight >= "600" && *weight <= "900");
  }
  if (const auto slant = text.attribute("fo:font-style")) look.is_italic = slant != "normal";
  if (const auto line = text.attribute("style:text-line-through-style")) {
    look.is_struck = line != "none";
  }
  if (text.attribute("style:text-line-through-type") == "none") look.is_struck = false;
  if (const auto display = text.attribute("text:display")) look.is_hidden = display == "none";
  if (const auto position = text.attribute("style:text-position")) {
    look.script.emplace(script_at(*position));
  }
  if (const auto family = text.attribute("fo:font-family")) look.font = font_named(*family);
}

void read_colouring(Element text, Colouring& colouring) {
  if (text.flag("style:use-window-font-color") == true) {
    // LibreOffice saves this colour with an opacity of 0%, and draws it all the same.
    colouring.ink = Paint();
    colouring.is_transparent = false;
  } else if (const auto colour = text.attribute("fo:color")) {
    colouring.ink = Paint::of(*colour);
    colouring.is_transparent = text.attribute("loext:opacity") == "0%";
  }
  if (const auto colour = text.attribute("fo:background-color")) {
    colouring.background = background_in(*colour);
  }
  if (text.attribute("fo:text-shadow").value_or("none") != "none" ||
      text.attribute("style:font-relief").value_or("none") != "none" ||
      text.flag("style:text-outline") == true) {
    colouring.has_effect = true;
  }
}

// The fill of a drawing says more than a background can, so it comes last.
constexpr std::array properties_with_fill{
    names["style:paragraph-properties"],  names["style:section-properties"],
    names["style:table-properties"],      names["style:table-row-properties"],
    names["style:table-cell-properties"], names["style:graphic-properties"],
    names["loext:graphic-properties"]};

void read_box(Element element, Style& style) {
  for (const Name name : properties_with_fill) {
    const Element properties = element.child(name);
    if (!properties) continue;
    style.fill.read(properties);
    if (const auto kind = properties.attribute("fo:break-before"))
      style.starts_page = kind == "page";
    if (const auto layer = properties.attribute("style:run-through")) {
      style.is_behind_text = layer == "background";
    }
  }
}

}  // namespace

void Colouring::overlay(const Colouring& other) {
  if (other.ink) ink = other.ink;
  if (other.background) background = other.background;
  if (other.is_transparent) is_transparent = other.is_transparent;
  if (other.has_effect) has_effect = other.has_effect;
}

Styles::Styles(Element common, Element own) {
  for (const Element root : {common, own}) {
    for (const Element face : root.child(names["office:font-face-decls"]).children()) {
      const std::string name = face.attribute("style:name").value_or("");
      fonts_[name] = font_named(face.attribute("svg:font-family").value_or(name));
    }
  }
  for (const Element list :
       {common.child(names["office:styles"]), own.child(names["office:automatic-styles"])}) {
    for (const Element style : list.children()) {
      const std::string name = style.attribute("style:name").value_or("");
      if (style.name() == names["style:style"]) {
        entries_[style.attribute("style:family").value_or("") + ' ' + name] = {style};
      }
      if (style.name() == names["style:default-style"] &&
          style.attribute("style:family") == "paragraph") {
        read_into(default_paragraph_, style);
      }
      if (style.name() == names["text:list-style"]) list_styles_[name] = style;
      if (style.name() == names["text:outline-style"]) list_styles_[name] = outline_style_ = style;
    }
  }
}

void Styles::read_into(Style& style, Element element) const {
  const std::string name = element.attribute("style:name").value_or("");
  for (const auto& [known, block] : named_blocks) {
    if (name == known) style.block = block;
  }
  if (const auto list_style = element.attribute("style:list-style-name")) {
    style.list_style = *list_style;
    style.is_unnumbered = list_style->empty();
  }
  style.master_page = element.attribute("style:master-page-name").value_or("");
  read_box(element, style);

  const Element text = element.child(names["style:text-properties"]);
  read_look(text, style);
  read_colouring(text, style.colouring);
  if (const auto declaration = text.attribute("style:font-name")) {
    const auto declared = fonts_.find(*declaration);
    style.font = declared != fonts_.end() ? declared->second : font_named(*declaration);
  }
}

Styles::Entry* Styles::find(std::string_view family, const std::optional<std::string>& name) {
  const auto found = name ? entries_.find(std::string(family) + ' ' + *name) : entries_.end();
  return found == entries_.end() ? nullptr : &found->second;
}

const Style& Styles::named_by(Element element, std::string_view attribute,
                              std::string_view family) {
  // Each is marked on the way up, so that a circle of parents ends.
  std::vector<Entry*> unread;
  Entry* entry = find(family, element.attribute(attribute));
  for (; entry != nullptr && !entry->style;
       entry = find(family, entry->element.attribute("style:parent-style-name"))) {
    unread.emplace_back(entry)->style.emplace();
  }
  const Style* known = family == "paragraph" ? &default_paragraph_ : &plain_;
  if (entry != nullptr) known = &*entry->style;
  for (; !unread.empty(); unread.pop_back()) {
    Style own = *known;
    read_into(own, unread.back()->element);
    known = &unread.back()->style.emplace(std::move(own));
  }
  return *known;
}

const Style* Styles::of_block(Element element) {
  switch (element.name()) {
    case names["text:h"]:
    case names["text:p"]:
      return &named_by(element, "text:style-name", "paragraph");
    case names["text:section"]:
      return &named_by(element, "text:style-name", "section");
    case names["table:table"]:
      return &named_by(element, "table:style-name", "table");
    case names["table:table-row"]:
      return &named_by(element, "table:style-name", "table-row");
    case names["table:table-cell"]:
      return &named_by(element, "table:style-name", "table-cell");
    default:
      return nullptr;
  }
}

Element Styles::list_style(const std::string& name) const {
  const auto found = list_styles_.find(name);
  return name.empty() || found == list_styles_.end() ? Element() : found->second;
}

}  // namespace verbatim::office::odf
