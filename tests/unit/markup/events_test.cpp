#include <doctest/doctest.h>

#include <array>
#include <string>

#include "markup/page.hpp"
#include "support/random.hpp"

namespace verbatim::markup {
namespace {

struct EventLog : IgnoreEvents {
  void open(const OpenElement& element, const Token& tag) { note('<', element, tag.span); }
  void close(const OpenElement& element, Span tag) { note('/', element, tag); }
  void text(const Token& token) { note('t', {}, token.span); }
  void other(const Token& token, Tag /*tag*/) { note('!', {}, token.span); }

  void note(char kind, const OpenElement& element, Span span) {
    log += kind;
    for (const std::size_t number :
         {std::size_t{element.name}, element.start, static_cast<std::size_t>(element.effect),
          static_cast<std::size_t>(element.is_foreign), span.start, span.end}) {
      log += std::to_string(number) + ' ';
    }
  }

  std::string log;
};

std::string events_of(std::string_view html, Dialect dialect) {
  constexpr plugin::Limits none{sizeof none, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
  EventLog events;
  const std::uint64_t nodes = read_events({html, dialect, none}, events);
  return events.log + std::to_string(nodes);
}

// The short cuts know only end tags in lower case.
TEST_CASE("a page has the same events in capitals, for which there are no short cuts") {
  constexpr auto pieces = std::to_array<std::string_view>({"<span>",
                                                           "</span>",
                                                           "<span>x</span>",
                                                           "<a href=\"#\">y</a>",
                                                           "<a>",
                                                           "</a>",
                                                           "<b>",
                                                           "</b>",
                                                           "<b></b>",
                                                           "<i/>z</i>",
                                                           "<p>",
                                                           "</p>",
                                                           "<head>",
                                                           "</head>",
                                                           "<body>x</body>",
                                                           "<svg>",
                                                           "</svg>",
                                                           "<table>",
                                                           "<td>",
                                                           "<form>",
                                                           "</form>",
                                                           "<ruby>r</ruby>",
                                                           "<rb>r</rb>",
                                                           "<nobr>",
                                                           "<nobr>n</nobr>",
                                                           "<font>f</font>",
                                                           "<script>",
                                                           "</script>",
                                                           "words ",
                                                           "&#38;",
                                                           "<",
                                                           " "});
  test::Random random(1);
  for (int round = 0; round < 5'000; ++round) {
    const std::string html = random.join(pieces, 12) + "        ";
    std::string capitals = html;
    for (char& byte : capitals) byte = is_alpha(byte) ? static_cast<char>(byte & ~0x20) : byte;
    const Dialect dialect = round % 2 == 0 ? Dialect::html : Dialect::xhtml;
    INFO(html);
    REQUIRE(events_of(html, dialect) == events_of(capitals, dialect));
  }
}

}  // namespace
}  // namespace verbatim::markup
