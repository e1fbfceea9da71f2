// The whole tree of a document, blocks and inlines, as a stream of events. Inlines are parsed one
// block at a time, and forgotten.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "markdown/block/blocks.hpp"

namespace verbatim::markdown {

// Where a link, an image or a definition points. Its strings are as written.
struct Target {
  [[nodiscard]] std::string href() const;

  std::string_view destination;
  Span span;  // Of the destination, which for a reference is in its definition.
  std::optional<std::string_view> title = {};
  std::string_view implied_scheme = {};
  bool is_literal = false;  // Backslashes and ampersands stand for themselves.
};

// From here on, every span counts bytes of the source.
struct Node {
  Kind kind;
  Span span;
  Traits traits = {};
  const Target* target = nullptr;
  std::string_view label = {};  // Of a definition or a footnote.
};

class Visitor {
 public:
  virtual ~Visitor() = default;

  // What `node` points to is valid only during the call.
  virtual void enter(const Node& node) = 0;
  virtual void leave(Kind kind, Span span) = 0;

  // Source bytes that are text, or the content of code or raw HTML. They hold no marker of a
  // container, so one stretch of text can come in several pieces.
  virtual void text(Span span) = 0;
  // An escape, a character reference, or the part of a tab that is not indentation.
  virtual void replacement(Span span, std::string_view text) = 0;
};

// Declines if the tree is over a limit.
void walk(const Blocks& blocks, const plugin::Limits& limits, Visitor& visitor);

// What follows the opening fence of a code block, decoded; empty if it has none.
std::string info_of(std::string_view source, const Node& code_block);

// The first word of that.
std::string language_of(std::string_view source, const Node& code_block);

// The bullet or number of an item, and the `[x]` of one that is a task.
Span marker_of(std::string_view source, const Node& item);
Span task_box_of(std::string_view source, const Node& item);

// The number of an ordered list's first item.
std::uint32_t start_of(std::string_view source, const Node& list);

}  // namespace verbatim::markdown
