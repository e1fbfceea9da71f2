// What a page's content gives a reader: where its glyphs stand (ISO 32000-1, 9.3 and 9.4), which
// words they make, and which of them are seen.
#include <cmath>

#include "made_up_file.hpp"
#include "pages/document.hpp"
#include "pages/scans.hpp"
#include "pdf/read.hpp"
#include "support/cases.hpp"

namespace verbatim::pdf::testing {
namespace {

using test::add_to;
using test::outcomes_of;

constexpr float page_height = 800;

struct ReadPage {
  layout::Page page;
  std::string warnings;
};

constexpr const char* resources = R"(<<
    /Font << /F 5 0 R >>
    /Properties << /Off 6 0 R >>
    /XObject << /Form 7 0 R /Picture 8 0 R >>
    /ExtGState << /Clear << /ca 0 >> /Half << /ca .5 >> /Marker << /BM /Multiply >> >> >>)";

// It is set in 10 points, so each of its glyphs is 6 points wide. Codes 1 to 4 are two Hebrew
// letters and two ideographs.
constexpr const char* courier = R"(<<
    /Type /Font /Subtype /Type1 /BaseFont /Courier
    /Encoding << /BaseEncoding /WinAnsiEncoding
                 /Differences [1 /afii57664 /afii57665 /uni6D77 /uni6E2F] >> >>)";

// `entries` are more of the page's dictionary.
ReadPage read_page(std::string_view content, std::string_view entries = "") {
  const std::string bytes = file_of({
      "<< /Type /Catalog /Pages 2 0 R /OCProperties << /OCGs [6 0 R] /D << /OFF [6 0 R] >> >> >>",
      "<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 600 800] >>",
      "<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources " + std::string(resources) +
          std::string(entries) + " >>",
      stream_of("/F 10 Tf " + std::string(content)),
      courier,
      "<< /Type /OCG /Name (Draft) >>",
      stream_of("BT (ab) Tj ET", "/Subtype /Form /BBox [0 -5 50 20] /Matrix [1 0 0 1 7 0]"),
      stream_of("x",
                "/Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray"),
  });
  File file(bytes, test::ample_limits);
  const test::WarningSink sink;
  plugin::Output output(sink);
  pages::Document document =
      read_document(file, pages::Transcripts(test::plugin_source(bytes)), output);
  document.warnings.repeat(output);
  return {std::move(document.laid_out.pages.at(0)), sink.codes};
}

// Such as "ab 100-112 500": each word, its two ends, and its baseline from the foot of the page.
std::string places_on(const layout::Page& page) {
  const auto whole = [](float length) { return std::to_string(std::lround(length)); };
  std::string list;
  for (const layout::Word& word : page.words) {
    constexpr float descent = 0.2F;
    const float baseline = page_height - word.box.y1 + descent * word.box.height();
    add_to(list, std::string(page.text_of(word)) + ' ' + whole(word.box.x0) + '-' +
                     whole(word.box.x1) + ' ' + whole(baseline));
  }
  return list;
}

std::string text_object(std::string_view operators) {
  return " BT 100 500 Td " + std::string(operators) + " ET ";
}

std::string placed(std::string_view operators) {
  return places_on(read_page(text_object(operators)).page);
}

TEST_CASE("a glyph moves the pen by its width, the spacing of the text state, and its scale") {
  outcomes_of(placed).are({
      {"(ab) Tj (c d) Tj", "abc 100-118 500|d 124-130 500"},
      {"1 Tc (ab c) Tj", "ab 100-113 500|c 121-127 500"},
      {"4 Tw (ab c) Tj", "ab 100-112 500|c 122-128 500"},
      {"50 Tz 4 Tw (ab c) Tj", "ab 100-106 500|c 111-114 500"},
      {"[(ab) -500 (c) 100 (d)] TJ", "ab 100-112 500|cd 117-128 500"},
      {"/F 20 Tf [(a) -500 (b)] TJ", "a 100-112 500|b 122-134 500"},
      {"30 Ts (a) Tj 0 Ts (b) Tj", "a 100-106 530|b 106-112 500"},
  });
}

TEST_CASE("a new line starts from the start of the last, and by the leading") {
  outcomes_of(placed).are({
      {"(ab) Tj 5 -20 Td (c) Tj", "ab 100-112 500|c 105-111 480"},
      {"14 TL (ab) Tj T* (c) Tj (d) '", "ab 100-112 500|c 100-106 486|d 100-106 472"},
      {"0 -20 TD (a) Tj T* (b) Tj", "a 100-106 480|b 100-106 460"},
      {"20 TL 4 1 (a b) \"", "a 100-106 480|b 118-124 480"},
      {"2 0 0 2 50 300 Tm (a) Tj 0 -20 Td (b) Tj", "a 50-62 300|b 50-62 260"},
  });
}

TEST_CASE("the text state outlasts a text object, and is saved with the graphics state") {
  const auto drawn = [](std::string_view content) { return places_on(read_page(content).page); };
  outcomes_of(drawn).are({
      {"BT 50 Tz 9 9 Td ET" + text_object("(ab) Tj"), "ab 100-106 500"},
      {"q 50 Tz 1 0 0 1 9 9 cm Q" + text_object("(ab) Tj"), "ab 100-112 500"},
      {"1 0 0 1 10 0 cm .5 0 0 .5 0 0 cm" + text_object("(ab) Tj"), "ab 60-66 250"},
      {"1 0 0 1 100 300 cm /Form Do BT 0 -50 Td (c) Tj ET", "ab 107-119 300|c 100-106 250"},
  });
}

// Its lines, with "^" before a word that is raised and "_" before one that is lowered; and then its
// warnings.
std::string text_with(std::string_view content, std::string_view entries) {
  const auto [page, warnings] = read_page(content, entries);
  std::string list;
  for (const layout::Line& line : page.lines) {
    std::string text;
    for (const layout::Word& word : page.words_of(line)) {
      if (!text.empty() && !word.is_joined) text += ' ';
      if (word.position == layout::Position::raised) text += '^';
      if (word.position == layout::Position::lowered) text += '_';
      text += page.text_of(word);
    }
    add_to(list, text, line.before == layout::Break::space ? " " : "|");
  }
  return list + warnings;
}

std::string worded(std::string_view operators) { return text_with(text_object(operators), ""); }

TEST_CASE("words are divided where a reader sees a gap, whatever the strings are") {
  outcomes_of(worded).are({
      {"[(ke) -50 (lp) -250 (bed)] TJ", "kelp bed"},
      {"(ke) Tj 12 0 Td (lp) Tj 18 0 Td (bed) Tj", "kelp bed"},
      {"[(ke ) 600 (lp)] TJ", "kelp"},
      {"(  kelp bed ) Tj", "kelp bed"},
      {"3 Tc (KELP BED) Tj", "KELP BED"},
      {"30 0 Td (bed) Tj -30 0 Td (kelp) Tj", "kelp bed"},
      {R"([(\3) -300 (\4)] TJ)", "海港"},
      {R"((\2\1 12) Tj)", "12 אב"},
  });
}

TEST_CASE("an accent joins its letter, and small type off the baseline is raised or lowered") {
  outcomes_of(worded).are({
      {R"([(caf\264) 600 (e)] TJ)", "cafe\u0301"},
      {R"([(cafe) 600 (\264)] TJ)", "cafe\u0301"},
      {R"((a \264 b) Tj)", "a ´ b"},
      {"(10) Tj /F 7 Tf 4 Ts (6) Tj", "10^6"},
      {"(CO) Tj /F 7 Tf -2 Ts (2) Tj", "CO_2"},
      {"(K) Tj /F 7 Tf (ELP) Tj", "KELP"},
  });
}

TEST_CASE("text that is drawn twice to look bold is read once, but two figures never become one") {
  outcomes_of(worded).are({
      {"(full 100) Tj .3 0 Td (full 100) Tj", "full 100"},
      {"[(1) 570 (1) (0) 570 (0)] TJ", "10"},
      {"(40) Tj 0 0 Td (90) Tj", "40 90"},
  });
}

TEST_CASE("ActualText stands for the glyphs that it marks") {
  outcomes_of(worded).are({
      {"(Dru) Tj /Span << /ActualText (c) >> BDC (k-) Tj EMC (ker) Tj", "Drucker"},
      {"/Span << /ActualText <FEFF00BD> >> BDC (1/2) Tj EMC ( m) Tj", "½ m"},
  });
}

// The word "kelp", which reaches from 100 to 124 on the baseline 500, between two other paintings.
std::string seen(std::string_view before, std::string_view after) {
  return text_with(std::string(before) + text_object("(kelp) Tj") + std::string(after), "");
}

constexpr std::string_view hidden = "[hidden-text]";
constexpr std::string_view struck = "[struck-text]";

TEST_CASE("text that is clipped away, switched off or not painted is left out with a warning") {
  outcomes_of(seen).are({
      {"0 0 50 50 re W n", "", hidden},
      {"0 0 112 800 re W n", "", "ke[hidden-text]"},
      {"0 0 600 800 re 90 490 50 30 re W* n", "", hidden},
      {"q 0 0 50 50 re W n Q", "", "kelp"},
      {"1 0 0 1 600 0 cm", "", hidden},
      {"/OC /Off BDC", "EMC", hidden},
      {"/OC /Off BDC EMC", "", "kelp"},
      {"3 Tr", "", hidden},
      {"/Clear gs", "", hidden},
      {"/Clear gs 1 Tr", "", "kelp"},
      {"q 50 0 0 30 90 490 cm /Picture Do Q 3 Tr", "", "kelp"},
  });
}

TEST_CASE("text in the colour of what is surely behind it is left out") {
  outcomes_of(seen).are({
      {"1 g", "", hidden},
      {"0 0 0 0 k", "", hidden},
      {".98 .98 .98 rg", "", hidden},
      {".95 g", "", "kelp"},
      {"90 490 50 30 re f", "", hidden},
      {"90 490 50 30 re f 1 g", "", "kelp"},
      {"90 490 50 30 re f 1 g 95 495 40 20 re f 0 g", "", "kelp"},
      {"q 50 0 0 30 90 490 cm /Picture Do Q 1 g", "", "kelp"},
      {"1 g 2 Tr", "", "kelp"},
  });
}

TEST_CASE("text under something opaque is left out, and under a highlight it is not") {
  outcomes_of(seen).are({
      {"", "1 g 90 490 50 30 re f", hidden},
      {"", "112 490 50 30 re f", "ke[hidden-text]"},
      {"", "20 w 90 503 m 140 503 l S", hidden},
      {"", "50 0 0 30 90 490 cm /Picture Do", "[page-without-text][hidden-text]"},
      {"", "90 490 50 30 re S", "kelp"},
      {"", "/Half gs 90 490 50 30 re f", "kelp"},
      {"", "/Marker gs 1 1 0 rg 90 490 50 30 re f", "kelp"},
      {"", "1 g 90 490 50 30 re f 0 g" + text_object("(kelp) Tj"), "kelp"},
      {"", "1 g 90 490 50 30 re f 0 g" + text_object("(reed) Tj"), "reed[hidden-text]"},
  });
}

TEST_CASE("a line strikes letters if it runs along their middle, and ends where they do") {
  outcomes_of(seen).are({
      {"", "100 503 m 124 503 l S", struck},
      {"", "100 502.5 24 .6 re f", struck},
      {"", "112 503 m 124 503 l S", "ke[struck-text]"},
      {"", "100 499 m 124 499 l S", "kelp"},
      {"", "100 500.5 m 124 500.5 l S", "kelp"},
      {"", "100 506 m 124 506 l S", "kelp"},
      {"", "20 503 m 580 503 l S", "kelp"},
  });
}

TEST_CASE("an annotation may strike text out, and the crop box may cut it off") {
  const auto on_page = [](std::string_view entries) {
    return text_with(text_object("(kelp) Tj"), entries);
  };
  outcomes_of(on_page).are({
      {"/Annots [<< /Subtype /StrikeOut /Rect [99 497 125 509] >>]", struck},
      {"/Annots [<< /Subtype /Underline /Rect [99 497 125 509] >>]", "kelp"},
      {"/CropBox [0 0 600 400]", hidden},
      {"/Rotate 90", "kelp"},
  });
}

}  // namespace
}  // namespace verbatim::pdf::testing
