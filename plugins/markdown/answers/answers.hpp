// The answers to the selectors.
#pragma once

#include "markdown/block/blocks.hpp"

namespace verbatim::markdown {

struct Document {
  const Blocks& blocks;
  const plugin::Limits& limits;
};

// These read the rendering, and so meet every limit and decline on their way.
void push_text(const Document& document, plugin::Runs& runs);
void push_headings(const Document& document, plugin::Items& items);
void push_links(const Document& document, plugin::Items& items);
// Answers `block` or `image`.
void push_blocks(const Document& document, plugin::Items& items);

// These do not look inside raw HTML.
void push_metadata(const Document& document, plugin::Items& items);
void push_tree(const Document& document, plugin::Items& items);
void push_code(const Document& document, plugin::Items& items);
void push_matches(const Document& document, plugin::Items& items);

}  // namespace verbatim::markdown
