#include <doctest/doctest.h>

#include <initializer_list>
#include <string>

#include "html_renderer.hpp"

namespace verbatim::markdown {
namespace {

struct Case {
  std::string markdown;
  std::string html;  // Without its line endings.
};

void check(std::initializer_list<Case> cases) {
  for (const Case& one : cases) {
    INFO(one.markdown);
    std::string html = to_html(one.markdown, Dialect::github);
    std::erase(html, '\n');
    CHECK(html == one.html);
  }
}

TEST_CASE("containers nest, and continue by indentation or lazily") {
  check({
      {"> kelp\ngrows\n\n> again",
       "<blockquote><p>kelpgrows</p></blockquote><blockquote><p>again</p></blockquote>"},
      {"7. a\n   - b\n8. c", "<ol start=\"7\"><li>a<ul><li>b</li></ul></li><li>c</li></ol>"},
      {"- a\n+ b", "<ul><li>a</li></ul><ul><li>b</li></ul>"},
      {"built in\n1984. Then", "<p>built in1984. Then</p>"},
      {"-\n\n  a", "<ul><li></li></ul><p>a</p>"},
      {">\t\tkelp", "<blockquote><pre><code>  kelp</code></pre></blockquote>"},
  });
}

TEST_CASE("only a blank line between a list's own parts makes it loose") {
  check({
      {"- a\n\n- b", "<ul><li><p>a</p></li><li><p>b</p></li></ul>"},
      {"- a\n- b\n\nc", "<ul><li>a</li><li>b</li></ul><p>c</p>"},
      {"- ~~~\n\n  ~~~\n- b", "<ul><li><pre><code></code></pre></li><li>b</li></ul>"},
      {"- > a\n  >\n- b", "<ul><li><blockquote><p>a</p></blockquote></li><li>b</li></ul>"},
      {"> - a\n>\n> - b", "<blockquote><ul><li><p>a</p></li><li><p>b</p></li></ul></blockquote>"},
  });
}

TEST_CASE("a literal block ends only at its own closer") {
  check({
      {"````\na ``\n```\n    ````\n````\nb", "<pre><code>a `````    ````</code></pre><p>b</p>"},
      {"~~~ c\n# a", "<pre><code class=\"language-c\"># a</code></pre>"},
      {"<!--\n\na -> *b*\n# c\n--> *d*\n*e*", "<!--a -> *b*# c--> *d*<p><em>e</em></p>"},
  });
}

TEST_CASE("emphasis follows the class of the characters around it") {
  check({
      {"***a** b*", "<p><em><strong>a</strong> b</em></p>"},
      {"snake_case_name 2 * 3 * 4", "<p>snake_case_name 2 * 3 * 4</p>"},
      {"«_a_» é_b_", "<p>«<em>a</em>» é_b_</p>"},
      {"*\u2003a*", "<p>*\u2003a*</p>"},
      {"~a~ ~~b~~ ~~~c~~~ ~d~~", "<p><del>a</del> <del>b</del> ~~~c~~~ ~d~~</p>"},
  });
}

TEST_CASE("a label matches whatever its case and white space, and the first one counts") {
  check({
      {"[STRASSE\n eins]\n\n[straße eins]: /a\n[Straße  Eins]: /b",
       "<p><a href=\"/a\">STRASSEeins</a></p>"},
      {"[a][none]\n\n[a]: /a", "<p>[a][none]</p>"},
      {"[a]: /a\nTitle\n=", "<h1>Title</h1>"},
      {"[a [b](c)](d)", "<p>[a <a href=\"c\">b</a>](d)</p>"},
  });
}

TEST_CASE("a bare address ends where its sentence goes on") {
  check({
      {"(at https://a.example/x_(y)).",
       "<p>(at <a href=\"https://a.example/x_(y)\">https://a.example/x_(y)</a>).</p>"},
      {"**www.a.example**",
       "<p><strong><a href=\"http://www.a.example\">www.a.example</a></strong></p>"},
      {"http://a.example/__init__.py",
       "<p><a href=\"http://a.example/__init__.py\">http://a.example/__init__.py</a></p>"},
      {"http://a.example/b\\_c",
       "<p><a href=\"http://a.example/b_c\">http://a.example/b_c</a></p>"},
      {"http://a.example[b](c)",
       "<p><a href=\"http://a.example\">http://a.example</a><a href=\"c\">b</a></p>"},
      {"_me@a.example_", "<p><em><a href=\"mailto:me@a.example\">me@a.example</a></em></p>"},
      {"left-pad@1.3.0, http:// and awww.yes", "<p>left-pad@1.3.0, http:// and awww.yes</p>"},
  });
}

TEST_CASE("a table takes its header from the last line of a paragraph") {
  check({
      {"a\nb|c\n-|:-\nd",
       "<p>a</p><table><thead><tr><th>b</th><th align=\"left\">c</th></tr></thead>"
       "<tbody><tr><td>d</td><td align=\"left\"></td></tr></tbody></table>"},
      {"a|b\n-|-|-", "<p>a|b-|-|-</p>"},
  });
}

TEST_CASE("a footnote reference needs its definition") {
  check({
      {"a[^N] b[^m]\n\n[^n]: c\n\n    d\n\ne",
       "<p>a<sup for=\"N\"></sup> b[^m]</p><aside id=\"n\"><p>c</p><p>d</p></aside><p>e</p>"},
  });
}

}  // namespace
}  // namespace verbatim::markdown
