// The answers to the selectors.
#pragma once

#include "markdown/block/blocks.hpp"

namespace verbatim::markdown {

struct Document {
  const Blocks& blocks;
  const plugin::Limits& limits;
};

// Reads the rendering once, for all that `runs` wants of the text, `heading`, `link`, `image` and
// `block`. It meets every limit and decline on its way.
void push_rendering(const Document& document, plugin::Runs& runs);

// These do not look inside raw HTML.
void push_metadata(const Document& document, plugin::Items& items);
void push_tree(const Document& document, plugin::Items& items);
void push_code(const Document& document, plugin::Items& items);
void push_matches(const Document& document, plugin::Items& items);

}  // namespace verbatim::markdown
