// What the block pass makes: a flat tree of blocks, with their inlines not yet parsed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "markdown/block/definitions.hpp"
#include "markdown/node.hpp"

namespace verbatim::markdown {

// Source bytes that belong to a block's content. Lines that touch share one segment, so there is a
// new one only where a marker or indentation was left out.
struct Segment {
  Span span;
  // The columns that are left of a tab just before `span`, if indentation took only part of it.
  std::uint8_t padding = 0;
};

struct Block {
  Span span;
  std::size_t first_segment;  // Its segments end where those of the next block start.
  std::uint32_t depth;        // The number of blocks around it.
  Kind kind;
  Traits traits;
};

struct Blocks {
  [[nodiscard]] std::span<const Segment> segments_of(std::size_t index) const {
    const std::size_t end =
        index + 1 < nodes.size() ? nodes[index + 1].first_segment : segments.size();
    return {segments.data() + nodes[index].first_segment, segments.data() + end};
  }

  std::string_view source;
  Dialect dialect;
  std::vector<Block> nodes;  // Each before its children.
  std::vector<Segment> segments;
  Definitions definitions;
};

// A tree of more than `most_unchecked` blocks is built only after they and their inlines have been
// shown to be within the limits. Of a smaller one, only the blocks are checked.
Blocks parse_blocks(std::string_view source, Dialect dialect, const plugin::Limits& limits,
                    std::size_t most_unchecked = std::size_t{1} << 21U);

}  // namespace verbatim::markdown
