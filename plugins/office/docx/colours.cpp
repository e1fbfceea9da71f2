#include "office/docx/colours.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "office/docx/run_properties.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {
namespace {

using ooxml::names;

// ECMA-376 17.18.40
constexpr auto highlights = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"black", "000000"},
    {"blue", "0000FF"},
    {"cyan", "00FFFF"},
    {"green", "00FF00"},
    {"magenta", "FF00FF"},
    {"red", "FF0000"},
    {"yellow", "FFFF00"},
    {"white", "FFFFFF"},
    {"darkBlue", "000080"},
    {"darkCyan", "008080"},
    {"darkGreen", "008000"},
    {"darkMagenta", "800080"},
    {"darkRed", "800000"},
    {"darkYellow", "808000"},
    {"darkGray", "808080"},
    {"lightGray", "C0C0C0"},
});

// Word's names for the slots of a theme, where they are not DrawingML's.
constexpr auto slot_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"dark1", "dk1"},
    {"light1", "lt1"},
    {"dark2", "dk2"},
    {"light2", "lt2"},
    {"hyperlink", "hlink"},
    {"followedHyperlink", "folHlink"},
});

// A use of a colour, which the settings may give to another slot of the theme.
struct ThemeRole {
  std::string_view in_text;
  std::string_view in_drawings;
  std::string_view setting;
  std::string_view usual_slot;
};

constexpr auto theme_roles = std::to_array<ThemeRole>({
    {"background1", "bg1", "w:bg1", "light1"},
    {"text1", "tx1", "w:t1", "dark1"},
    {"background2", "bg2", "w:bg2", "light2"},
    {"text2", "tx2", "w:t2", "dark2"},
});

// ECMA-376 17.3.2.6: a tint or a shade changes the lightness, and keeps the hue and saturation.
Paint with_lightness(Paint paint, const std::string& share, double towards) {
  std::uint8_t kept = 255;
  std::from_chars(share.data(), share.data() + share.size(), kept, 16);
  const auto [least, most] = std::ranges::minmax(paint.colour);
  const double before = (least + most) / 2.0;
  const double after = std::lerp(towards, before, kept / 255.0);
  const auto room = [](double lightness) { return std::min(lightness, 255 - lightness); };
  const double spread = least == most ? 0 : room(after) / room(before);
  for (std::uint8_t& channel : paint.colour) {
    channel = static_cast<std::uint8_t>(std::lround(after + (channel - before) * spread));
  }
  return paint;
}

// A colour may be followed by its place in a palette, as in "white [3212]".
Paint vml_fill(Element shape) {
  const auto is_off = [](const std::optional<std::string>& value) {
    return value == "f" || value == "false";
  };
  const Element fill = shape.child(names["v:fill"]);
  if (shape.child(names["v:imagedata"])) return varied_paint;
  if (is_off(shape.attribute("filled")) || is_off(fill.attribute("on"))) return {};
  if (fill.attribute("type").value_or("solid") != "solid" || fill.attribute_span("opacity")) {
    return varied_paint;
  }
  std::string colour =
      fill.attribute("color").value_or(shape.attribute("fillcolor").value_or("white"));
  colour.resize(std::min(colour.find(' '), colour.size()));
  if (!colour.starts_with('#')) return ooxml::black_or_white(colour);
  if (colour.size() != 4) return Paint::of(colour);
  return Paint::of(std::string{colour[1], colour[1], colour[2], colour[2], colour[3], colour[3]});
}

}  // namespace

struct Colours::Attributes {
  std::string_view plain;
  std::string_view theme = "w:themeColor";
  std::string_view tint = "w:themeTint";
  std::string_view shade = "w:themeShade";
};

bool is_vml_shape(Element element) {
  constexpr std::array shapes{names["v:shape"], names["v:rect"],     names["v:roundrect"],
                              names["v:oval"],  names["v:polyline"], names["v:image"]};
  return std::ranges::count(shapes, element.name()) != 0;
}

Colours::Colours(Element theme, Element settings)
    : palette_(theme), shows_background_(is_on(settings.child(names["w:displayBackgroundShape"]))) {
  for (const auto& [name, slot] : slot_names)
    palette_.define(name, palette_.named(std::string(slot)));
  const Element mapping = settings.child(names["w:clrSchemeMapping"]);
  for (const ThemeRole& role : theme_roles) {
    const Paint paint =
        palette_.named(mapping.attribute(role.setting).value_or(std::string(role.usual_slot)));
    palette_.define(role.in_text, paint);
    palette_.define(role.in_drawings, paint);
  }
}

// A colour of the theme supersedes the plain one.
Paint Colours::in_attributes(Element element, const Attributes& attributes) const {
  const Paint themed = palette_.named(element.attribute(attributes.theme).value_or(""));
  if (themed.kind != Paint::solid) {
    const std::string plain = element.attribute(attributes.plain).value_or("auto");
    return plain == "auto" ? Paint() : Paint::of(plain);
  }
  if (const auto tint = element.attribute(attributes.tint)) {
    return with_lightness(themed, *tint, 255);
  }
  return with_lightness(themed, element.attribute(attributes.shade).value_or(""), 0);
}

Paint Colours::ink(Element color) const { return in_attributes(color, {"w:val"}); }

// ECMA-376 17.3.5: a pattern in one colour is laid over a fill in another.
Paint Colours::shading(Element shd) const {
  const std::string pattern = shd.attribute("w:val").value_or("clear");
  if (pattern == "solid") return in_attributes(shd, {"w:color"}).over(black_paint);
  if (pattern == "nil") return {};
  if (pattern != "clear") return varied_paint;
  return in_attributes(shd, {"w:fill", "w:themeFill", "w:themeFillTint", "w:themeFillShade"});
}

Paint Colours::highlight(Element highlight) {
  const std::optional<std::string> name = highlight.attribute("w:val");
  for (const auto& [known, colour] : highlights) {
    if (name == known) return Paint::of(colour);
  }
  return {};
}

// Unless the settings ask for it, Word shows a background only in some of its views.
Paint Colours::page(Element document) const {
  const Element background = document.child(names["w:background"]);
  if (background.descendant(names["v:fill"])) return varied_paint;
  const Paint paint = in_attributes(background, {"w:color"}).over(white_paint);
  return shows_background_ || paint.blends_with(white_paint) ? paint : varied_paint;
}

Paint Colours::fill(Element shape) const {
  if (is_vml_shape(shape)) return vml_fill(shape);
  return palette_.fill_of(shape.child(names["wps:spPr"]), shape.child(names["wps:style"]));
}

}  // namespace verbatim::office::docx
