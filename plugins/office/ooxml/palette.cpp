#include "office/ooxml/palette.hpp"

#include <algorithm>

#include "office/ooxml/names.hpp"

namespace verbatim::office::ooxml {
namespace {

constexpr auto theme_slots = std::to_array<std::pair<Name, std::string_view>>({
    {names["a:dk1"], "dk1"},
    {names["a:lt1"], "lt1"},
    {names["a:dk2"], "dk2"},
    {names["a:lt2"], "lt2"},
    {names["a:accent1"], "accent1"},
    {names["a:accent2"], "accent2"},
    {names["a:accent3"], "accent3"},
    {names["a:accent4"], "accent4"},
    {names["a:accent5"], "accent5"},
    {names["a:accent6"], "accent6"},
    {names["a:hlink"], "hlink"},
    {names["a:folHlink"], "folHlink"},
});

// Its children would lighten it, or make it transparent.
bool is_transformed(Element colour) { return std::ranges::count(colour.markup(), '/') > 1; }

}  // namespace

Paint black_or_white(std::string_view name) {
  if (name == "white") return white_paint;
  return name == "black" ? black_paint : varied_paint;
}

Palette::Palette(Element theme) {
  const Element scheme = theme.descendant(names["a:clrScheme"]);
  for (const auto& [slot, name] : theme_slots) {
    if (const Element colour = scheme.child(slot)) define(name, colour_in(colour));
  }
}

Paint Palette::named(const std::string& name) const {
  const auto found = colours_.find(name);
  return found != colours_.end() ? found->second : varied_paint;
}

Paint Palette::colour_in(Element holder) const {
  for (const Element colour : holder.children()) {
    if (colour.name() == Name::text || is_transformed(colour)) continue;
    const std::string value = colour.attribute("val").value_or("");
    if (colour.name() == names["a:srgbClr"]) return Paint::of(value);
    if (colour.name() == names["a:schemeClr"]) return named(value);
    if (colour.name() == names["a:prstClr"]) return black_or_white(value);
    if (colour.name() == names["a:sysClr"]) {
      return Paint::of(colour.attribute("lastClr").value_or(""));
    }
  }
  return varied_paint;
}

std::optional<Paint> Palette::fill_in(Element properties) const {
  for (const Element property : properties.children()) {
    switch (property.name()) {
      case names["a:noFill"]:
        return Paint();
      case names["a:solidFill"]:
        if (property.descendant(names["a:alpha"]).integer("val") == 0) return Paint();
        return colour_in(property);
      case names["a:blipFill"]:
      case names["a:gradFill"]:
      case names["a:grpFill"]:
      case names["a:pattFill"]:
        return varied_paint;
      default:
        break;
    }
  }
  return std::nullopt;
}

Paint Palette::fill_of(Element properties, Element style) const {
  if (const std::optional<Paint> stated = fill_in(properties)) return *stated;
  // Of a theme's styles of filling, the first is plain, and the others are often gradients.
  const Element reference = style.child(names["a:fillRef"]);
  const std::int32_t index = reference.integer("idx").value_or(0);
  if (index == 0) return {};
  return index == 1 ? colour_in(reference) : varied_paint;
}

}  // namespace verbatim::office::ooxml
