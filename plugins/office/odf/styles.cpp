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

void read_into(Style& style, Element element) {
  const std::string name = element.attribute("style:name").value_or("");
  for (const auto& [known, block] : named_blocks) {
    if (name == known) style.block = block;
  }
  if (const auto list_style = element.attribute("style:list-style-name")) {
    style.list_style = *list_style;
    style.is_unnumbered = list_style->empty();
  }
  style.master_page = element.attribute("style:master-page-name").value_or("");

  const Element text = element.child(names["style:text-properties"]);
  if (const auto weight = text.attribute("fo:font-weight")) {
    style.is_bold = weight == "bold" || (*weight >= "600" && *weight <= "900");
  }
  if (const auto slant = text.attribute("fo:font-style")) style.is_italic = slant != "normal";
  if (const auto line = text.attribute("style:text-line-through-style")) {
    style.is_struck = line != "none" && text.attribute("style:text-line-through-type") != "none";
  }
  if (const auto display = text.attribute("text:display")) style.is_hidden = display == "none";
  if (const auto position = text.attribute("style:text-position")) {
    style.script.emplace(script_at(*position));
  }
  for (const std::string_view attribute : {"fo:font-family", "style:font-name"}) {
    if (const auto font = text.attribute(attribute)) style.font = font_named(*font);
  }
}

}  // namespace

Styles::Styles(Element common, Element own) {
  for (const Element list :
       {common.child(names["office:styles"]), own.child(names["office:automatic-styles"])}) {
    for (const Element style : list.children()) {
      const std::string name = style.attribute("style:name").value_or("");
      if (style.name() == names["style:style"]) {
        entries_[style.attribute("style:family").value_or("") + ' ' + name] = {style};
      }
      if (style.name() == names["text:list-style"]) list_styles_[name] = style;
      if (style.name() == names["text:outline-style"]) list_styles_[name] = outline_style_ = style;
    }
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
  const Style* known = entry != nullptr ? &*entry->style : &plain_;
  for (; !unread.empty(); unread.pop_back()) {
    Style own = *known;
    read_into(own, unread.back()->element);
    known = &unread.back()->style.emplace(std::move(own));
  }
  return *known;
}

Element Styles::list_style(const std::string& name) const {
  const auto found = list_styles_.find(name);
  return name.empty() || found == list_styles_.end() ? Element() : found->second;
}

}  // namespace verbatim::office::odf
