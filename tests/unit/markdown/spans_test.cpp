// Properties of documents that are put together at random from pieces of syntax.
#include <doctest/doctest.h>

#include <array>
#include <random>
#include <string>
#include <vector>

#include "html_renderer.hpp"
#include "markdown/walk.hpp"
#include "shipped.hpp"

namespace verbatim::markdown {
namespace {

// clang-format off
constexpr auto pieces = std::to_array<std::string_view>({
    "\n", "\n", "\n", "\n\n", "\n> ", "\n  ", "> ", "- ", "1. ", "  ", "    ", "\t", " ",
    "kelp", "é", "—", "# ", "---", "===", "```", "`", "*", "**", "_", "~~", "\\", "&amp;", "&#10;",
    "[", "]", "![", "](b)", "[a]", "[a]: /u", " 't'", "[^n]", "[^n]: ", "[x] ", "|", "a|b\n-|-\n",
    "<div>", "</div>", "<pre>", "</pre>", "<h2>", "<a href=x", ">", "</a>", "<!--", "-->", "<br>",
    "<script>", "</script>", "<td>", "<http://a>", "www.a.b", "a@b.c", "---\nk: v\n---\n"});
// clang-format on

std::vector<std::string> documents(std::size_t count) {
  std::mt19937 random(20);
  std::vector<std::string> result(count);
  for (std::string& document : result) {
    for (std::size_t left = 1 + random() % 30; left > 0; --left) {
      document += pieces[random() % pieces.size()];
    }
  }
  return result;
}

std::string with_line_ending(std::string_view source, std::string_view ending) {
  std::string result;
  for (const char& c : source) result += c == '\n' ? ending : std::string_view(&c, 1);
  return result;
}

class SpanCheck final : public Visitor {
 public:
  explicit SpanCheck(std::size_t size) : open_{{Kind::quote, {0, size}}} {}

  void enter(const Node& node) override {
    is_sound = is_sound && at_ <= node.span.start && node.span.start <= node.span.end &&
               node.span.end <= open_.back().span.end;
    at_ = node.span.start;
    open_.push_back(node);
  }

  void leave(Kind /*kind*/, Span span) override {
    at_ = span.end;
    open_.pop_back();
  }

  void text(Span span) override {
    // The content of a literal block has the last line ending, which its span leaves out.
    const Node& parent = open_.back();
    const bool is_literal = parent.kind == Kind::code_block || parent.kind == Kind::html_block;
    is_sound = is_sound && at_ <= span.start && span.start < span.end &&
               span.end <= parent.span.end + (is_literal ? 2 : 0);
    at_ = span.end;
  }

  void replacement(Span span, std::string_view /*text*/) override { text(span); }

  bool is_sound = true;

 private:
  std::vector<Node> open_;
  std::size_t at_ = 0;
};

TEST_CASE("spans nest and ascend") {
  for (const std::string& document : documents(20'000)) {
    for (const std::string& source : {document, with_line_ending(document, "\r\n")}) {
      INFO(source);
      SpanCheck check(source.size());
      walk(parse_blocks(source, Dialect::github, no_limits), no_limits, check);
      REQUIRE(check.is_sound);
    }
  }
}

bool walks_within(const Blocks& blocks, const plugin::Limits& limits) try {
  SpanCheck check(blocks.source.size());
  walk(blocks, limits, check);
  return true;
} catch (const plugin::Decline&) {
  return false;
}

TEST_CASE("a tree too large to build unchecked is counted exactly, inlines and all") {
  for (const std::string& source : documents(1'000)) {
    INFO(source);
    const Blocks whole = parse_blocks(source, Dialect::github, no_limits);
    plugin::Limits exact = no_limits;
    exact.nodes = whole.nodes.size();
    while (!walks_within(whole, exact)) ++exact.nodes;
    plugin::Limits too_low = exact;
    --too_low.nodes;

    for (std::size_t kept = 0; kept < whole.nodes.size(); ++kept) {
      REQUIRE(parse_blocks(source, Dialect::github, exact, kept).nodes.size() ==
              whole.nodes.size());
      if (kept < whole.definitions.links().size() && exact.nodes > whole.nodes.size()) continue;
      REQUIRE_THROWS_AS(parse_blocks(source, Dialect::github, too_low, kept), plugin::Decline);
    }
  }
}

TEST_CASE("CRLF, CR and a byte order mark give the same text") {
  for (const std::string& source : documents(5'000)) {
    INFO(source);
    const std::string text = shipped_text(source);
    REQUIRE(shipped_text(with_line_ending(source, "\r\n")) == text);
    REQUIRE(shipped_text(with_line_ending(source, "\r")) == text);
    REQUIRE(shipped_text("\uFEFF" + source) == text);
  }
}

// The vector scan reads 64 bytes at a time, and the end of a source one byte at a time.
TEST_CASE("what follows a document does not change how it is read") {
  const std::string filler = "\n\n" + std::string(80, 'z');
  const std::string filler_html = to_html(filler, Dialect::github);
  for (std::string source : documents(5'000)) {
    std::erase_if(source, [](char c) { return c == '\n'; });
    source.insert(0, "z ");
    INFO(source);
    REQUIRE(to_html(source + filler, Dialect::github) ==
            to_html(source, Dialect::github) + filler_html);
  }
}

TEST_CASE("the engine accepts the spans of every selector") {
  for (const std::string& source : documents(2'000)) {
    INFO(source);
    auto document = open_shipped(source);
    for (const char* selector : {"metadata", "heading", "link", "md-tree", "md-code"}) {
      REQUIRE_NOTHROW(document.observe({selector}));
    }
  }
}

}  // namespace
}  // namespace verbatim::markdown
