// What the inline pass makes of one block's content. Spans here count bytes of that content.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "markdown/block/definitions.hpp"
#include "markdown/node.hpp"

namespace verbatim::markdown {

// Whatever no inline covers is plain text, and so is what is left of `inner`.
struct Inline {
  Kind kind;
  Span span;
  Span inner;              // Without its markers.
  std::size_t target = 0;  // For a link or an image, an index of Inlines::targets.
};

// Where a link or an image points.
struct InlineTarget {
  enum class Form { inline_link, reference, bracketed_address, bare_address };

  Form form;
  Span destination = {};
  std::optional<Span> title = {};
  const Definition* definition = nullptr;  // For a reference, in place of those two.
  std::string_view implied_scheme = {};
};

struct Inlines {
  std::vector<Inline> nodes;  // Each before its children, once parsing is done.
  std::vector<InlineTarget> targets;
};

}  // namespace verbatim::markdown
