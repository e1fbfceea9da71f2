#include "office/docx/run_properties.hpp"

#include <charconv>

#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {
namespace {

using ooxml::names;

std::optional<Script> script_of_alignment(const std::optional<std::string>& alignment) {
  if (alignment == "superscript") return Script::superscript;
  return alignment == "subscript" ? std::optional(Script::subscript) : std::nullopt;
}

// In half points, or in strict files in points.
std::optional<Script> script_of_shift(const std::string& position) {
  constexpr int least_shift = 4;  // Less only evens out a line.
  std::int16_t number = 0;
  std::from_chars(position.data(), position.data() + position.size(), number);
  const int shift = position.ends_with("pt") ? 2 * number : number;
  if (shift / least_shift == 0) return std::nullopt;
  return shift > 0 ? Script::superscript : Script::subscript;
}

// A w14:textFill or w14:textOutline.
bool draws_nothing(Element paint) {
  constexpr int wholly_transparent = 100'000;
  const Element solid = paint.child(names["w14:solidFill"]);
  return paint.child(names["w14:noFill"]) ||
         solid.descendant(names["w14:alpha"]).integer("w14:val") == wholly_transparent;
}

}  // namespace

void RunProperties::read(Element properties, const Colours& colours) {
  for (const Element property : properties.children()) {
    switch (property.name()) {
      case names["w:b"]:
        is_bold = is_on(property);
        break;
      case names["w:i"]:
        is_italic = is_on(property);
        break;
      case names["w:strike"]:
        is_struck = is_on(property);
        break;
      case names["w:dstrike"]:
        is_doubly_struck = is_on(property);
        break;
      case names["w:vanish"]:
        is_hidden = is_on(property);
        break;
      case names["w:position"]:
        shift.emplace(script_of_shift(property.attribute("w:val").value_or("")));
        break;
      case names["w:vertAlign"]:
        alignment.emplace(script_of_alignment(property.attribute("w:val")));
        break;
      case names["w:lang"]:
        if (const auto language = property.attribute("w:val")) {
          is_english = language->starts_with("en");
        }
        break;
      case names["w:rFonts"]:
        read_fonts(property);
        break;
      case names["w:cs"]:
      case names["w:rtl"]:
        is_complex = is_on(property);
        break;
      default:
        read_paint(property, colours);
    }
  }
}

// ECMA-376 17.3.2.26: a font of the theme supersedes one that is named beside it.
void RunProperties::read_fonts(Element fonts) {
  const auto take = [&](std::optional<Font>& font, std::string_view own, std::string_view theme) {
    if (fonts.attribute_span(theme)) {
      font = Font::usual;
    } else if (const auto name = fonts.attribute(own)) {
      font = font_named(*name);
    }
  };
  take(ascii_font, "w:ascii", "w:asciiTheme");
  take(other_font, "w:hAnsi", "w:hAnsiTheme");
  take(complex_font, "w:cs", "w:cstheme");
}

void RunProperties::read_paint(Element property, const Colours& colours) {
  switch (property.name()) {
    case names["w:color"]:
      ink = colours.ink(property);
      break;
    case names["w:shd"]:
      shading = colours.shading(property);
      break;
    case names["w:highlight"]:
      highlight = Colours::highlight(property);
      break;
    case names["w14:textFill"]:
      is_unfilled = draws_nothing(property);
      if (property.child(names["w14:gradFill"])) ink = varied_paint;
      break;
    case names["w:emboss"]:
    case names["w:imprint"]:
    case names["w:shadow"]:
      if (is_on(property)) has_effect = true;
      break;
    case names["w14:glow"]:
      if (property.integer("w14:rad") > 0) has_effect = true;
      break;
    case names["w14:shadow"]:
      if (property.integer("w14:blurRad") > 0 || property.integer("w14:dist") > 0) {
        has_effect = true;
      }
      break;
    case names["w14:textOutline"]:
      if (!property.children().empty() && !draws_nothing(property)) has_effect = true;
      break;
    default:
      break;
  }
}

void RunProperties::overlay(const RunProperties& other) {
  const auto take = [&](auto... properties) {
    ((this->*properties = other.*properties ? other.*properties : this->*properties), ...);
  };
  using Run = RunProperties;
  take(&Run::is_bold, &Run::is_italic, &Run::is_struck, &Run::is_hidden, &Run::is_doubly_struck,
       &Run::alignment, &Run::shift, &Run::is_english, &Run::ascii_font, &Run::other_font,
       &Run::complex_font, &Run::is_complex, &Run::ink, &Run::shading, &Run::highlight,
       &Run::is_unfilled, &Run::has_effect);
}

// ECMA-376 17.7.3: each level that departs from the default of a toggle property turns it over.
void RunProperties::add_style(const RunProperties& style, const RunProperties& defaults) {
  const RunProperties before = *this;
  overlay(style);
  for (const auto toggle : {&RunProperties::is_bold, &RunProperties::is_italic,
                            &RunProperties::is_struck, &RunProperties::is_hidden}) {
    const bool usual = (defaults.*toggle).value_or(false);
    const bool turns = (style.*toggle).value_or(usual) != usual;
    this->*toggle = (before.*toggle).value_or(false) != turns;
  }
}

Look RunProperties::look() const {
  Look look{.is_bold = is_bold == true,
            .is_italic = is_italic == true,
            .is_struck = is_struck == true || is_doubly_struck == true,
            .is_hidden = is_hidden == true,
            .font = (is_complex == true ? complex_font : ascii_font).value_or(Font::usual),
            .script = alignment.value_or(std::nullopt)};
  if (is_complex != true) look.font_beyond_ascii = other_font;
  look.private_font = look.font;
  if (!look.script) look.script = shift.value_or(std::nullopt);
  return look;
}

}  // namespace verbatim::office::docx
