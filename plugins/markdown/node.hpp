// The vocabulary that every stage of the Markdown adapter shares.
#pragma once

#include <cstdint>

#include "markup/span.hpp"

namespace verbatim::markdown {

using markup::length;
using markup::slice;
using plugin::Span;

enum class Kind : std::uint8_t {
  // Blocks that hold blocks.
  quote,
  list,
  item,
  footnote_definition,
  box,
  table,
  row,
  // Blocks that hold inlines.
  paragraph,
  heading,
  cell,
  // Other blocks.
  code_block,
  html_block,
  rule,
  definition,
  front_matter,
  directive,  // Code or a component's tag, in MDX.
  // Inlines.
  emphasis,
  strong,
  strikethrough,
  link,
  image,
  code,
  html,
  hard_break,
  footnote_reference,
  // Inlines that are a part of the text around them, and never a node.
  escape,
  character_reference,
  omitted,  // A space at the end of a line, or a component's tag.
};

constexpr bool is_block(Kind kind) { return kind < Kind::emphasis; }
constexpr bool is_raw_html(Kind kind) { return kind == Kind::html || kind == Kind::html_block; }

enum class Alignment : std::uint8_t { none, left, center, right };

// What a kind of node has besides its span.
struct Traits {
  std::uint8_t level = 0;                 // A heading.
  Alignment alignment = Alignment::none;  // A cell.
  bool is_ordered : 1 = false;            // A list.
  bool is_loose : 1 = false;              // A list.
  bool is_task : 1 = false;               // An item.
  bool is_checked : 1 = false;            // An item.
  bool is_fenced : 1 = false;             // A code block.
  bool is_header : 1 = false;             // A row or a cell.
  bool is_bare : 1 = false;               // A link that is only an address in the text.
};

// Each adds to the one before. The CommonMark examples are stated for the first. Detection
// reads GitHub's, and the adapter one of the last two.
enum class Dialect : std::uint8_t { commonmark, github, extended, mdx };

}  // namespace verbatim::markdown
