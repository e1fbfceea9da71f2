#include "markdown/block/blocks.hpp"

#include <cstdint>
#include <functional>

#include "markdown/block/parser.hpp"
#include "markdown/walker.hpp"

namespace verbatim::markdown {
namespace {

struct Nobody {
  void enter(const Node& /*node*/) {}
  void leave(Kind /*kind*/, Span /*span*/) {}
  void text(Span /*span*/) {}
  void replacement(Span /*span*/, std::string_view /*text*/) {}
};

// Holds the whole tree to the limits, without keeping it. Of `outline` it needs the definitions,
// since they decide what is a link.
void check_limits(const Blocks& outline, const plugin::Limits& limits) {
  Nobody nobody;
  Walker walker(outline, limits, nobody);
  BlockParser(outline.source, outline.dialect, limits, 0,
              std::bind_front(&Walker<Nobody>::step, &walker))
      .parse();
}

}  // namespace

Blocks parse_blocks(std::string_view source, Dialect dialect, const plugin::Limits& limits,
                    std::size_t most_unchecked) {
  {
    BlockParser parser(source, dialect, limits, most_unchecked);
    Blocks blocks = parser.parse();
    if (parser.has_kept_blocks()) return blocks;
    // With more definitions than that, only the blocks are counted. A cap on memory may then end a
    // document before its inlines have it declined.
    if (parser.has_kept_definitions()) check_limits(blocks, limits);
  }
  return BlockParser(source, dialect, limits, SIZE_MAX).parse();
}

}  // namespace verbatim::markdown
