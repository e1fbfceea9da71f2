#include "office/flow/symbol_fonts.hpp"

#include "markup/ascii.hpp"

namespace verbatim::office {
namespace {

// Adobe's Symbol encoding, from 0x20 and from 0xA0.
constexpr std::u32string_view symbol_low =
    U" !∀#∃%&∋()∗+,−./0123456789:;<=>?"
    U"≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    U"‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
constexpr std::u32string_view symbol_high =
    U"€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵"
    U"ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓"
    U"◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭";
static_assert(symbol_low.size() == 0x7F - 0x20 && symbol_high.size() == 0xFF - 0xA0);

// The ticks, boxes, arrows and faces of Wingdings. The rest of it is ornament.
constexpr std::u32string_view wingdings_codes =
    U"\x20\x4A\x4C\x6C\x6E\x6F\x71\x78\x9F\xA7\xA8\xD8\xDF\xE0\xE1\xE2\xE7\xE8\xF3\xFB\xFC\xFD\xFE";
constexpr std::u32string_view wingdings_shown = U" ☺☹●■☐☐☒•▪☐➢←→↑↓←→⇔✗✓☒☑";
static_assert(wingdings_codes.size() == wingdings_shown.size());

}  // namespace

Font font_named(std::string_view name) {
  if (markup::equals_ignoring_case(name, "Symbol")) return Font::symbol;
  return markup::equals_ignoring_case(name, "Wingdings") ? Font::wingdings : Font::usual;
}

char32_t character_in(Font font, char32_t code) {
  const char32_t byte = code >= first_private_symbol ? code - first_private_symbol : code;
  if (font == Font::symbol) {
    if (byte - 0x20 < symbol_low.size()) return symbol_low[byte - 0x20];
    if (byte - 0xA0 < symbol_high.size()) return symbol_high[byte - 0xA0];
  }
  if (font != Font::wingdings || byte < 0x20 || byte > 0xFF) return code;
  const std::size_t known = wingdings_codes.find(byte);
  // An ornament must not be read as the letter or digit that it is stored as.
  return known != std::u32string_view::npos ? wingdings_shown[known] : first_private_symbol + byte;
}

}  // namespace verbatim::office
