// The invariants, on generated and mutated markup, through the shipped plugins.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "support/invariants.hpp"
#include "support/random.hpp"

namespace verbatim::test {
namespace {

bool is_built(std::string_view id) {
  const auto& plugins = built_engine().plugins();
  return std::any_of(plugins.begin(), plugins.end(),
                     [&](const auto& plugin) { return plugin.id == id; });
}

// Cuts a stretch out, or doubles it.
std::string mutated(std::string source, Random& random) {
  const std::size_t start = random.below(source.size() + 1);
  const std::size_t size = random.below(12);
  return random.below(2) == 0 ? source.erase(start, size)
                              : source.insert(start, source.substr(start, size));
}

// Returns whether the source had text.
bool check(const std::string& source, const std::string& format, Random& random) {
  CAPTURE(source);
  ReadOptions options{.format = format};
  if (random.below(8) == 0) {
    options.limits = {.depth = 2 + random.below(6),
                      .nodes = 5 + random.below(30),
                      .attributes = random.below(3),
                      .string_bytes = 5 + random.below(30)};
  }
  Document document = built_engine().open(Source::from_bytes(source), options);
  REQUIRE_NOTHROW(check_document(document));
  if (document.decline()) return false;
  constexpr std::size_t most_growth = 16;
  REQUIRE(document.text().size() <= most_growth * source.size());
  return true;
}

std::string generated_html(Random& random) {
  constexpr auto names =
      std::to_array<std::string_view>({"a",       "b",      "body",     "br",       "button",
                                       "caption", "dd",     "desc",     "div",      "foreignObject",
                                       "form",    "h1",     "H2",       "head",     "html",
                                       "iframe",  "li",     "math",     "meta",     "my-tag",
                                       "object",  "option", "p",        "pre",      "rt",
                                       "script",  "select", "span",     "svg",      "table",
                                       "tbody",   "td",     "template", "textarea", "title",
                                       "tr",      "ul",     "xmp",      "ol",       "sup",
                                       "sub",     "del",    "code",     "nav",      "mfrac",
                                       "msup",    "msqrt",  "mn",       "img",      "input",
                                       "th",      "thead"});
  constexpr auto attributes = std::to_array<std::string_view>({" href='a&amp;b'",
                                                               " name=n",
                                                               " content=\"c>\"",
                                                               " x",
                                                               "/",
                                                               " lang = en",
                                                               "\n",
                                                               " hidden",
                                                               " href=#n",
                                                               " class=ln",
                                                               " class=note",
                                                               " reversed",
                                                               " rowspan=65534",
                                                               " colspan=999",
                                                               " start=1000000000000000000",
                                                               " value=2147483647",
                                                               " role=heading",
                                                               " shadowrootmode",
                                                               " type=checkbox disabled",
                                                               " style=vertical-align:super"});
  constexpr auto others = std::to_array<std::string_view>(
      {"10",     "¶",       "word",  " two words ",   "\r\n",
       "é",      "e\u0301", "&amp;", "&nbsp",         "&#x301;",
       "&notin", "<",       "&",     "</>",           "<!--c-->",
       "<!--",   "-->",     "<?p?>", "<![CDATA[d]]>", "<!doctype html>",
       "\uFEFF"});
  std::string html;
  for (std::size_t count = random.below(30); count > 0; --count) {
    const std::string name(names[random.below(names.size())]);
    const std::size_t choice = random.below(5);
    html += choice < 2   ? "<" + name + random.join(attributes, 2) + ">"
            : choice < 3 ? "</" + name + ">"
                         : random.join(others, 2);
  }
  return html;
}

std::string generated_xml(Random& random) {
  constexpr auto content = std::to_array<std::string_view>(
      {"word", " ", "\r\n", "é", "&lt;", "&#x301;", "&own;", "<!--c-->", "<?p >?>",
       "<![CDATA[<d>]]>", "<e k='>' l=\"&own;\"/>", "<ü/>", "<title>t</title>", "1<sup>n+1</sup>",
       "<lb/>", "<math><mfrac><mi>a</mi><mrow/></mfrac></math>"});
  std::string xml = random.join(content, 3);
  for (std::size_t depth = random.below(6); depth > 0; --depth) {
    xml = random.join(content, 2).append("<n:m a='1'>").append(xml).append("</n:m >");
    xml += random.join(content, 2);
  }
  return "<?xml version='1.0'?><!DOCTYPE r SYSTEM 'a>b'><r>" + xml + "</r>\n";
}

TEST_CASE("generated and mutated HTML keeps the invariants") {
  if (!is_built("html")) {
    MESSAGE("skipped: the HTML adapter is not built");
    return;
  }
  Random random(1);
  int with_text = 0;
  for (int round = 0; round < 4'000; ++round) {
    const std::string html = generated_html(random);
    with_text += check(html, "html", random) ? 1 : 0;
    check(mutated(html, random), "html", random);
  }
  CHECK(with_text > 3'000);
}

TEST_CASE("generated Markdown, with HTML in it, keeps the invariants") {
  if (!is_built("markdown")) {
    MESSAGE("skipped: the Markdown adapter is not built");
    return;
  }
  constexpr auto pieces =
      std::to_array<std::string_view>({"\n",      "\n",      "\n\n",
                                       "    ",    "> ",      "- ",
                                       "7. ",     "[x] ",    "# ",
                                       " {#a}",   "1",       "*",
                                       "~~",      "$",       "$$",
                                       "`",       "```",     "!!! tip\n",
                                       ":::a",    ":::",     "[[a|b]]",
                                       "[¶](#a)", "![a](b)", "a|b\n-|-\n",
                                       "|",       "<Port>",  "import a from './a'",
                                       "[^n]",    "[^n]: ",  "---\na: [b, 'c']\nd:\n- e\n---\n"});
  Random random(3);
  for (int round = 0; round < 3'000; ++round) {
    const std::string html = generated_html(random);
    std::string source = random.join(pieces, 12);
    source += html.substr(0, html.rfind('<', random.below(80)));
    check(source + random.join(pieces, 12), "markdown", random);
  }
}

TEST_CASE("the text that spanning cells and list numbers add is linear in the source") {
  if (!is_built("html")) return;
  const std::pair<std::string, std::string> pages[] = {
      {"<table><tr><td rowspan=65534 colspan=1000>a", "<tr><td>b"},
      {"<table><tr>", "<td colspan=1000 rowspan=65534>a"},
      {"<ol start=1000000000000000000>", "<li>a"},
      {"<ol reversed type=i start=3999>", "<li>a"}};
  for (auto [source, repeated] : pages) {
    for (int count = 0; count < 70'000; ++count) source += repeated;
    Document document = built_engine().open(Source::from_bytes(source), {.format = "html"});
    CHECK(document.text().size() > 70'000);
    CHECK(document.text().size() < 8 * source.size());
  }
}

TEST_CASE("generated and mutated XML keeps the invariants") {
  Random random(2);
  int with_text = 0;
  for (int round = 0; round < 2'000; ++round) {
    const std::string xml = generated_xml(random);
    with_text += check(xml, "xml", random) ? 1 : 0;
    check(mutated(xml, random), "xml", random);
  }
  CHECK(with_text > 1'500);
}

}  // namespace
}  // namespace verbatim::test
