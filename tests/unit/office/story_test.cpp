// What the paragraphs of a text show, by their styles, fields and tracked changes. One walk over
// the document decides that, so these cases are whole files.
#include "made_up_package.hpp"
#include "support/cases.hpp"

namespace verbatim::office::testing {
namespace {

using test::outcomes_of;

std::string docx_text(std::string_view styles, std::string_view body) {
  return text_of_file(zip_of({
      {"[Content_Types].xml", "<Types/>"},
      {"_rels/.rels", relationships_of({{"officeDocument", "word/document.xml"}})},
      {"word/_rels/document.xml.rels", relationships_of({{"styles", "styles.xml"}})},
      {"word/styles.xml", root_of("w:styles", styles)},
      {"word/document.xml", root_of("w:document", "<w:body>" + std::string(body) + "</w:body>")},
  }));
}

std::string run(const std::string& text, const std::string& properties = "") {
  return "<w:r><w:rPr>" + properties + "</w:rPr><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
}

std::string paragraph(const std::string& runs, const std::string& properties = "") {
  return "<w:p><w:pPr>" + properties + "</w:pPr>" + runs + "</w:p>";
}

std::string runs_text(std::string_view runs) { return docx_text("", paragraph(std::string(runs))); }

std::string style(const std::string& type, const std::string& id, const std::string& properties,
                  const std::string& base = "") {
  return "<w:style w:type='" + type + "' w:styleId='" + id + "'>" +
         (base.empty() ? "" : "<w:basedOn w:val='" + base + "'/>") + "<w:rPr>" + properties +
         "</w:rPr></w:style>";
}

// Of a run in the paragraph style "P" and the character style "C", with properties of its own.
std::string styled(std::string_view styles, std::string_view own) {
  return docx_text(styles, paragraph(run("kelp", "<w:rStyle w:val='C'/>" + std::string(own)),
                                     "<w:pStyle w:val='P'/>"));
}

constexpr const char* vanish = "<w:vanish/>";
constexpr const char* appear = "<w:vanish w:val='0'/>";

TEST_CASE("a style has what it is based on, unless it says otherwise") {
  const std::string base = style("paragraph", "A", vanish) + style("paragraph", "B", "", "A");
  const std::string defaults =
      "<w:docDefaults><w:rPrDefault><w:rPr><w:strike/></w:rPr></w:rPrDefault></w:docDefaults>";
  outcomes_of(styled).are({
      {base + style("paragraph", "P", "", "B"), "", "[hidden-text]"},
      {base + style("paragraph", "P", vanish, "B"), "", "[hidden-text]"},
      {base + style("paragraph", "P", appear, "B"), "", "kelp"},
      {base + style("paragraph", "P", "", "B"), appear, "kelp"},
      {style("paragraph", "P", "", "Q") + style("paragraph", "Q", vanish, "P"), "",
       "[hidden-text]"},
      {defaults, "", "[struck-text]"},
      {defaults, "<w:strike w:val='false'/>", "kelp"},
  });
}

// ECMA-376 17.7.3.
TEST_CASE("styles of two levels turn a toggle over twice, but the run's own value is absolute") {
  const auto both = [](const std::string& of_paragraph, const std::string& of_run) {
    return style("paragraph", "P", of_paragraph) + style("character", "C", of_run);
  };
  outcomes_of(styled).are({
      {both(vanish, vanish), "", "kelp"},
      {both(vanish, appear), "", "[hidden-text]"},
      {both(vanish, ""), vanish, "[hidden-text]"},
      {both("<w:dstrike/>", "<w:dstrike/>"), "", "[struck-text]"},
  });
}

TEST_CASE("text in the colour of the nearest background is left out") {
  const std::string white = "<w:color w:val='FFFFFF'/>";
  const std::string on_navy = "<w:shd w:val='clear' w:fill='000080'/>";
  outcomes_of(runs_text).are({
      {run("kelp", white), "[hidden-text]"},
      {run("kelp", "<w:color w:val='F0F0F0'/>"), "[hidden-text]"},
      {run("kelp", "<w:color w:val='EFEFEF'/>"), "kelp"},
      {run("kelp", white + on_navy), "kelp"},
      {run("kelp", white + "<w:highlight w:val='white'/>" + on_navy), "[hidden-text]"},
      {run("kelp", "<w:highlight w:val='black'/>"), "[hidden-text]"},
      {run("kelp", "<w:shd w:val='clear' w:fill='000000'/>"), "kelp"},
      {run("kelp", "<w:shadow/>" + white), "kelp"},
  });
}

TEST_CASE("a run shows the characters that its font draws, and keeps an exponent apart") {
  outcomes_of(runs_text).are({
      {run("5 ") + run("m", "<w:rFonts w:ascii='Symbol' w:hAnsi='Symbol'/>") + run("g"), "5 μg"},
      {"<w:r><w:sym w:font='Symbol' w:char='F0B3'/></w:r>" + run("5"), "≥5"},
      {run("10") + run("4", "<w:vertAlign w:val='superscript'/>"), "10^4"},
      {run("ke") + run("lp", "<w:b/>"), "kelp"},
  });
}

TEST_CASE("tracked changes read as if all were accepted") {
  const auto row = [](const std::string& properties, const std::string& name) {
    return "<w:tr><w:trPr>" + properties + "</w:trPr><w:tc>" + paragraph(run(name)) +
           "</w:tc><w:tc>" + paragraph(run("5")) + "</w:tc></w:tr>";
  };
  const std::string deleted = "<w:del><w:r><w:delText>30</w:delText></w:r></w:del>";
  outcomes_of(docx_text).are({
      {"", paragraph(run("in ") + deleted + "<w:ins>" + run("60") + "</w:ins>"), "in 60"},
      {"", paragraph(run("a") + "<w:ins><w:del>" + run("b") + "</w:del></w:ins>"), "a"},
      {"",
       paragraph("<w:moveFrom>" + run("a") + "</w:moveFrom>" + run("b") + "<w:moveTo>" + run("a") +
                 "</w:moveTo>"),
       "ba"},
      {"", paragraph(run("ke"), "<w:rPr><w:del/></w:rPr>") + paragraph(run("lp")), "kelp"},
      {"", paragraph(run("a", "<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>")), "a"},
      {"", "<w:tbl>" + row("", "a") + row("<w:del/>", "b") + row("<w:ins/>", "c") + "</w:tbl>",
       "a\t5\nc\t5"},
  });
}

// A paragraph as Word shows it with its codes: "{instruction|result}".
std::string with_fields(std::string_view codes) {
  std::string runs;
  std::vector<bool> is_in_result{true};
  const auto mark = [&](const std::string& type) {
    runs += "<w:r><w:fldChar w:fldCharType='" + type + "'/></w:r>";
  };
  for (const char sign : codes) {
    if (sign == '{') {
      mark("begin");
      is_in_result.push_back(false);
    } else if (sign == '|') {
      mark("separate");
      is_in_result.back() = true;
    } else if (sign == '}') {
      mark("end");
      is_in_result.pop_back();
    } else if (is_in_result.back()) {
      runs += run({sign});
    } else {
      runs +=
          "<w:r><w:instrText xml:space='preserve'>" + std::string{sign} + "</w:instrText></w:r>";
    }
  }
  return runs_text(runs);
}

TEST_CASE("a field shows its saved result, and never its code") {
  outcomes_of(with_fields)
      .are({
          {"on {DATE \\@ yyyy|2024}.", "on 2024."},
          {"{IF {PAGE|3} = 3 yes no|yes}", "yes"},
          {"{TOC|see {PAGEREF a|7}}", "see 7"},
          {"a{XE kelp}b", "ab"},
          {"a{SET fee 40|40}b", "ab"},
          {"5 {SYMBOL 109 \\f \"Symbol\"}g", "5 μg"},
          {"{SYMBOL 0x20AC \\u}5", "€5"},
          {"{MACROBUTTON Run Click here}", "Click here"},
          {"1{EQ \\f(1,2)}5", "1 5[unread-field]"},
          {"a{DATE b", "a[unclosed-field]"},
      });
}

std::string odt_text(std::string_view body) {
  const std::string styles =
      "<office:automatic-styles><style:style style:name='Hidden' style:family='text'>"
      "<style:text-properties text:display='none'/></style:style>"
      "<style:style style:name='Heir' style:family='text' style:parent-style-name='Hidden'/>"
      "</office:automatic-styles>";
  const std::string text =
      "<office:body><office:text>" + std::string(body) + "</office:text></office:body>";
  return text_of_file(zip_of({{"mimetype", "application/vnd.oasis.opendocument.text"},
                              {"content.xml", root_of("office:document-content", styles + text)}}));
}

TEST_CASE("an OpenDocument text lacks what is deleted or hidden, and has what its fields saved") {
  outcomes_of(odt_text).are({
      {"<text:p>a<text:s/>b<text:line-break/>c</text:p><text:p>d</text:p>", "a b\nc\n\nd"},
      {"<text:tracked-changes><text:changed-region "
       "text:id='c'><text:deletion><text:p>30</text:p>"
       "</text:deletion></text:changed-region></text:tracked-changes>"
       "<text:p>in <text:change text:change-id='c'/>60</text:p>",
       "in 60"},
      {"<text:p>a<text:span text:style-name='Heir'>b</text:span></text:p>", "a[hidden-text]"},
      {"<text:p><text:date text:date-value='2024-05-03'>3 May</text:date></text:p>", "3 May"},
  });
}

}  // namespace
}  // namespace verbatim::office::testing
