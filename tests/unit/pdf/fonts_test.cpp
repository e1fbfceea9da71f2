// From the codes of a string to text and widths, by ISO 32000-1, 9.6 to 9.10 and annex D.
#include <cmath>

#include "made_up_file.hpp"
#include "pdf/fonts/font.hpp"
#include "pdf/fonts/tables.hpp"
#include "pdf/unicode.hpp"
#include "support/cases.hpp"

namespace verbatim::pdf::testing {
namespace {

using namespace std::literals;
using test::add_to;
using test::outcomes_of;

std::string named(std::string_view glyph) { return to_utf8(text_of_glyph_name(glyph)); }

TEST_CASE("a glyph's name is read by the rules of the Adobe Glyph List") {
  outcomes_of(named).are({
      {"A", "A"},
      {"Lcommaaccent", "Ļ"},
      {"zukatakana", "ズ"},
      {"uni20AC0308", "\u20AC\u0308"},
      {"u1040C", "\U0001040C"},
      {"Lcommaaccent_uni20AC0308_u1040C.alternate", "Ļ\u20AC\u0308\U0001040C"},
      {"two.sups", "²"},
      {"summationdisplay", "∑"},
      {"uni20A", ""},
      {"foo", ""},
      {".notdef", ""},
  });
}

// `describe` is given each glyph that a font makes of some bytes.
std::string each_glyph(const std::string& entries, std::string_view cmap, std::string_view bytes,
                       std::string (*describe)(const Character&)) {
  MadeUpFile made("<< /Type /Font " + entries + " >>", {stream_of(cmap)});
  Font font(made.file, made.subject());
  std::string list;
  std::uint32_t code = 0;
  unsigned length = 0;
  for (const char byte : bytes) {
    code = code << 8U | static_cast<unsigned char>(byte);
    if (!font.is_whole_code(code, ++length)) continue;
    add_to(list, describe(font.character(code)));
    code = 0;
    length = 0;
  }
  return list;
}

std::string text_of_glyph(const Character& glyph) { return glyph.text; }

std::string width_of_glyph(const Character& glyph) {
  return std::to_string(std::lround(glyph.width * 1000));
}

std::string shown_in(std::string_view font, std::string_view bytes) {
  return each_glyph(std::string(font), "", bytes, text_of_glyph);
}

TEST_CASE("a simple font has the encoding that it names, or else its own") {
  outcomes_of(shown_in).are({
      {"/Subtype /Type1 /BaseFont /Helvetica", "A'`\256\341", "A|’|‘|fi|Æ"},
      {"/Subtype /Type1 /Encoding /WinAnsiEncoding", "'\200\226\351", "'|€|–|é"},
      {"/Subtype /Type1 /Encoding /MacRomanEncoding", "\200\216\320\333", "Ä|é|–|¤"},
      {"/Subtype /Type1 /Encoding /MacExpertEncoding", "H\127\333", "½|fi|²"},
      {"/Subtype /Type1 /BaseFont /Symbol", "a-\263", "α|−|≥"},
      {"/Subtype /Type1 /BaseFont /ZapfDingbats", "4l", "✔|●"},
  });
}

TEST_CASE("differences rename the codes from each number on, and an unknown name is no letter") {
  outcomes_of(shown_in).are({
      {"/Encoding << /Differences [65 /eacute /f_f_i 97 /minus] >>", "ABCa", "é|ffi|C|−"},
      {"/Encoding << /BaseEncoding /WinAnsiEncoding /Differences [1 /Euro] >>", "\1\351", "€|é"},
      {"/Encoding << /Differences [65 /squiggle] >>", "A", "\uFFFD"},
      {"/Encoding << /Differences [49 /oneoldstyle /twosuperior] >>", "12", "1|²"},
      {"/Encoding << /Differences [50 /H11002] >>", "2", "−"},
      {"/Encoding << /Differences 9 0 R >>", "A", "\uFFFD"},
  });
}

TEST_CASE("ToUnicode comes before the encoding, with single codes, ranges and lists") {
  const auto mapped = [](std::string_view cmap, std::string_view bytes) {
    return each_glyph("/Encoding /WinAnsiEncoding /ToUnicode 3 0 R", cmap, bytes, text_of_glyph);
  };
  outcomes_of(mapped).are({
      {"1 beginbfchar <41> <03A9> endbfchar", "AB", "Ω|B"},
      {"1 beginbfchar <41> <D840DC3E> endbfchar", "A", "\U0002003E"},
      {"1 beginbfrange <41> <43> <0031> endbfrange", "@ACD", "@|1|3|D"},
      {"1 beginbfrange <41> <42> <00660069> endbfrange", "AB", "fi|fj"},
      {"1 beginbfrange <41> <42> [<00660066> <0078>] endbfrange", "AB", "ff|x"},
      {"1 beginbfrange <41> <5A> <0061> endbfrange 1 beginbfchar <42> <0021> endbfchar", "ABC",
       "a|!|c"},
      {"2 beginbfchar <41> <FB03> <42> <FFFD> endbfchar", "AB", "ffi|B"},
      {"1 beginbfchar <41> <00AD> endbfchar", "5A9", "5|-|9"},
  });
}

std::string composite(std::string_view encoding, std::string_view descendant) {
  return "/Subtype /Type0 /Encoding " + std::string(encoding) + " /DescendantFonts [<<" +
         std::string(descendant) + ">>]";
}

TEST_CASE("a composite font is read by Adobe's CMaps, and never by its bare numbers") {
  constexpr std::string_view japanese = "/CIDSystemInfo << /Ordering (Japan1) >>";
  outcomes_of(shown_in).are({
      {composite("/90ms-RKSJ-H", ""), "A\x8A\x43\xB1", "A|海|ｱ"},
      {composite("/GBK-EUC-H", ""), "\xBA\xA3", "海"},
      {composite("/UniJIS-UTF16-H", ""), "\x6D\x77\xD8\x40\xDC\x0B", "海|\U0002000B"},
      {composite("/Identity-H", japanese), "\0\x22\x03\x4B"sv, "A|あ"},
      {composite("/Identity-H", ""), "\0A"sv, "\uFFFD"},
  });
}

TEST_CASE("an embedded CMap splits a string by its code spaces, and may build on another") {
  const auto through = [](std::string_view cmap, std::string_view bytes) {
    return each_glyph(composite("3 0 R", "/CIDSystemInfo << /Ordering (Japan1) >>"), cmap, bytes,
                      text_of_glyph);
  };
  // In Adobe-Japan1, "A" is CID 34 and "あ" is 843.
  outcomes_of(through).are({
      {"2 begincodespacerange <00> <7F> <8140> <9FFC> endcodespacerange "
       "1 begincidrange <01> <03> 34 endcidrange 1 begincidchar <8141> 843 endcidchar",
       "\1\x81\x41\3\4", "A|あ|C|\uFFFD"},
      {"/90ms-RKSJ-H usecmap 1 begincidchar <42> 843 endcidchar", "AB\x8A\x43", "A|あ|海"},
  });
}

TEST_CASE("a glyph is as wide as its font says, or as the standard font has it") {
  const auto widths = [](std::string_view font, std::string_view bytes) {
    return each_glyph(std::string(font), "", bytes, width_of_glyph);
  };
  outcomes_of(widths).are({
      {"/BaseFont /Helvetica", "Ai ", "667|222|278"},
      {"/BaseFont /Times-Bold", "Ai ", "722|278|250"},
      {"/BaseFont /Courier", "Ai", "600|600"},
      {"/FirstChar 66 /Widths [400 700] /FontDescriptor << /MissingWidth 90 >>", "ABCD",
       "90|400|700|90"},
      {"/Subtype /Type3 /FontMatrix [.01 0 0 .01 0 0] /FirstChar 65 /Widths [50]", "AB", "500|0"},
      {composite("/Identity-H", "/W [1 [400 325] 5 6 250]"), "\0\1\0\2\0\3\0\6\0\7"sv,
       "400|325|1000|250|1000"},
      {composite("/Identity-H", "/DW 500"), "\0\1"sv, "500"},
      {composite("/Identity-V", "/W2 [1 [-500 250 772 -600 250 772]]"), "\0\2\0\3"sv, "600|1000"},
  });
}

}  // namespace
}  // namespace verbatim::pdf::testing
