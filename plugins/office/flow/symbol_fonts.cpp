#include "office/flow/symbol_fonts.hpp"

#include <array>
#include <string>

#include "markup/ascii.hpp"
#include "markup/scan.hpp"
#include "markup/utf8.hpp"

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

// And that of Zapf Dingbats.
constexpr std::u32string_view zapf_low =
    U" ✁✂✃✄☎✆✇✈✉☛☞✌✍✎✏✐✑✒✓✔✕✖✗✘✙✚✛✜✝✞✟"
    U"✠✡✢✣✤✥✦✧★✩✪✫✬✭✮✯✰✱✲✳✴✵✶✷✸✹✺✻✼✽✾✿"
    U"❀❁❂❃❄❅❆❇❈❉❊❋●❍■❏❐❑❒▲▼◆❖◗❘❙❚❛❜❝❞";
constexpr std::u32string_view zapf_high =
    U" ❡❢❣❤❥❦❧♣♦♥♠①②③④⑤⑥⑦⑧⑨⑩❶❷❸❹❺❻❼❽❾❿"
    U"➀➁➂➃➄➅➆➇➈➉➊➋➌➍➎➏➐➑➒➓➔→↔↕➘➙➚➛➜➝➞➟"
    U"➠➡➢➣➤➥➦➧➨➩➪➫➬➭➮➯ ➱➲➳➴➵➶➷➸➹➺➻➼➽➾";
static_assert(zapf_low.size() == symbol_low.size() && zapf_high.size() == symbol_high.size());

#include "office/flow/dingbats.inc"

// Text that was typed in Windows-1252 has these for the codes from 0x80.
constexpr std::u32string_view windows_extras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
static_assert(windows_extras.size() == 0x20);

// In small letters, and without spaces.
constexpr auto symbol_font_names = std::to_array<std::pair<std::string_view, Font>>({
    {"symbol", Font::symbol},
    {"symbolmt", Font::symbol},
    {"standardsymbolsl", Font::symbol},
    {"standardsymbolsps", Font::symbol},
    {"wingdings", Font::wingdings},
    {"wingdings2", Font::wingdings_2},
    {"wingdings3", Font::wingdings_3},
    {"webdings", Font::webdings},
    {"bookshelfsymbol7", Font::other_symbols},
    {"dingbats", Font::zapf_dingbats},
    {"itczapfdingbats", Font::zapf_dingbats},
    {"marlett", Font::other_symbols},
    {"monotypesorts", Font::zapf_dingbats},
    {"msoutlook", Font::other_symbols},
    {"msreferencespecialty", Font::other_symbols},
    {"mtextra", Font::other_symbols},
    {"zapfdingbats", Font::zapf_dingbats},
});

// From 0x20.
std::u32string_view signs_of(Font font) {
  switch (font) {
    case Font::symbol:
      return symbol_low;
    case Font::wingdings:
      return wingdings_signs;
    case Font::wingdings_2:
      return wingdings_2_signs;
    case Font::wingdings_3:
      return wingdings_3_signs;
    case Font::webdings:
      return webdings_signs;
    case Font::zapf_dingbats:
      return zapf_low;
    default:
      return U" ";
  }
}

}  // namespace

Font font_named(std::string_view name) {
  if (name.empty()) return Font::usual;
  std::string plain = markup::to_lower(name.substr(0, markup::find_any<',', ';'>(name, 0)));
  std::erase_if(plain, [](char each) { return each == ' ' || each == '\'' || each == '"'; });
  for (const auto& [known, font] : symbol_font_names) {
    if (plain == known) return font;
  }
  return Font::usual;
}

char32_t from_windows_1252(std::uint8_t byte) {
  return byte - 0x80U < windows_extras.size() ? windows_extras[byte - 0x80U] : byte;
}

char32_t character_in(Font font, char32_t code) {
  constexpr char32_t no_break_space = 0xA0;
  if (font == Font::usual || code == no_break_space) return code;
  char32_t byte = code >= first_private_symbol ? code - first_private_symbol : code;
  // Symbol has nothing at those codes, so such a character is drawn by another font.
  const std::size_t extra = font == Font::symbol ? windows_extras.npos : windows_extras.find(code);
  if (extra != windows_extras.npos) byte = static_cast<char32_t>(0x80 + extra);
  if (byte < 0x20 || byte > 0xFF) return code;

  if (byte - 0x20 < signs_of(font).size()) return signs_of(font)[byte - 0x20];
  if (font == Font::symbol && byte - 0xA0 < symbol_high.size()) return symbol_high[byte - 0xA0];
  if (font == Font::zapf_dingbats && byte - 0xA0 < zapf_high.size()) return zapf_high[byte - 0xA0];
  // An ornament must not be read as the letter or digit that it is stored as.
  return first_private_symbol + byte;
}

std::string symbol_text(Font font, char32_t code) {
  if (code < ' ' || (code >= 0xD800 && code < 0xE000) || code > 0x10FFFF) return {};
  return std::string(markup::Utf8Character(character_in(font, code)).view());
}

}  // namespace verbatim::office
