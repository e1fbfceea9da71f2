#include "office/word/properties.hpp"

#include "markup/ascii.hpp"

namespace verbatim::office::word {
namespace {

constexpr auto named_blocks = std::to_array<std::pair<std::string_view, Block>>({
    {"title", Block::heading},
    {"subtitle", Block::paragraph},
    {"caption", Block::caption},
    {"quote", Block::quote},
    {"intensequote", Block::quote},
    {"blocktext", Block::quote},
    {"code", Block::code},
    {"sourcecode", Block::code},
    {"verbatimchar", Block::code},
    {"htmlcode", Block::code},
    {"htmlpreformatted", Block::code},
});

}  // namespace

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

bool RunProperties::is_invisible(Ground& ground, Footing footing, std::uint64_t position) const {
  if (has_effect == true) return false;
  if (is_unfilled == true) return true;
  if (!ink && !highlight) return false;  // The automatic colour stands out on any shading.
  const Paint shade = shading.value_or(Paint()).over(footing.fill);
  const Paint marker = highlight.value_or(Paint());
  Paint letters = ink.value_or(Paint());
  // The automatic colour turns white on dark shading, but not on a highlight.
  if (marker.kind != Paint::none && !shade.stands_out_on(white_paint)) {
    letters = letters.over(black_paint);
  }
  return ground.hides(letters, {marker.over(shade), footing.is_floating}, position);
}

RunProperties RunProperties::of_label(const RunProperties& of_level) const {
  RunProperties label = *this;
  // A heading that runs into its paragraph has a hidden end mark, and still shows its number.
  label.is_hidden = false;
  label.overlay(of_level);
  return label;
}

std::optional<Script> script_of_shift(int half_points) {
  constexpr int least_shift = 4;  // Less only evens out a line.
  if (half_points / least_shift == 0) return std::nullopt;
  return half_points > 0 ? Script::superscript : Script::subscript;
}

void ParagraphProperties::take_style_name(std::string name) {
  std::erase(name, ' ');
  name = markup::to_lower(name);
  if (name.size() == 8 && name.starts_with("heading") && name[7] >= '1' && name[7] <= '9') {
    block = Block::heading;
    heading_level = name[7] - '0';
  }
  for (const auto& [known, its_block] : named_blocks) {
    if (name != known) continue;
    block = its_block;
    heading_level = 1;
  }
}

void ParagraphProperties::set_outline_level(int level) {
  constexpr int body_text = 9;
  if (level >= 0 && level < body_text) {
    block = Block::heading;
    heading_level = level + 1;
  } else if (block == Block::heading) {
    block = Block::paragraph;
  }
}

}  // namespace verbatim::office::word
