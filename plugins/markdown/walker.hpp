// The work behind walk(). It is a template so that the visitor behind `text` can be inlined.
#pragma once

#include <vector>

#include "markdown/block/content.hpp"
#include "markdown/inline/parser.hpp"
#include "markdown/syntax/escapes.hpp"
#include "markdown/syntax/link.hpp"
#include "markdown/walk.hpp"
#include "markup/budget.hpp"

namespace verbatim::markdown {

template <class Listener>
class Walker {
 public:
  Walker(const Blocks& blocks, const plugin::Limits& limits, Listener& visitor)
      : blocks_(blocks),
        budget_(limits),
        visitor_(visitor),
        parser_(blocks.definitions, blocks.dialect) {}

  void walk() {
    for (std::size_t index = 0; index < blocks_.nodes.size(); ++index) {
      step(blocks_.nodes[index], blocks_.segments_of(index));
    }
    while (!open_.empty()) leave();
  }

  // One block of the walk, for a caller that has the blocks only one at a time.
  void step(const Block& block, std::span<const Segment> segments) {
    while (open_.size() > block.depth) leave();
    visit_block(block, segments);
  }

 private:
  struct Open {
    Kind kind;
    Span span;
  };

  void visit_block(const Block& block, std::span<const Segment> segments) {
    Node node{block.kind, block.span, block.traits};
    switch (block.kind) {
      case Kind::paragraph:
      case Kind::heading:
      case Kind::cell:
        enter(node);
        content_.assign(blocks_.source, segments);
        return visit_inlines(block.kind == Kind::cell);
      case Kind::code_block:
      case Kind::html_block:
        enter(node);
        return visit_lines(segments, block.kind == Kind::code_block);
      case Kind::definition: {
        const Definition& definition = blocks_.definitions.links()[definitions_seen_++];
        node.label = definition.label;
        return enter(node, target_of(definition));
      }
      case Kind::footnote_definition:
        node.label =
            slice(blocks_.source, scan_footnote_label(blocks_.source, node.span.start)->inner);
        return enter(node);
      default:
        return enter(node);
    }
  }

  void visit_lines(std::span<const Segment> segments, bool is_code) {
    std::size_t size = 0;
    for (const auto& [span, padding] : segments) {
      if (padding > 0) visitor_.replacement({span.start - 1, span.start}, {"   ", padding});
      if (length(span) > 0) visitor_.text(span);
      size += length(span);
    }
    if (is_code) budget_.check_string(size);
  }

  void visit_inlines(bool is_in_cell) {
    // Parsing takes memory for the whole content, so past this size that counts as one string.
    constexpr std::size_t largest_unchecked = std::size_t{64} << 20U;
    if (content_.text().size() > largest_unchecked) budget_.check_string(content_.text().size());

    const Inlines& inlines = parser_.parse(content_);
    at_ = 0;
    for (const Inline& next : inlines.nodes) {
      leave_inlines_before(next.span.start);
      text_until(next.span.start);
      at_ = next.span.end;
      visit_inline(next, inlines, is_in_cell);
    }
    leave_inlines_before(content_.text().size());
    text_until(content_.text().size());
  }

  void visit_inline(const Inline& current, const Inlines& inlines, bool is_in_cell) {
    const std::string_view text = content_.text();
    Node node{current.kind, content_.to_source(current.span)};
    switch (current.kind) {
      case Kind::omitted:
        return;
      case Kind::escape:
        count_text(node.span);
        return visitor_.replacement(node.span, slice(text, current.inner));
      case Kind::character_reference:
        count_text(node.span);
        return visitor_.replacement(node.span, scan_reference(text, current.span.start)->text());
      case Kind::code:
        budget_.check_string(length(current.inner));
        announce({Kind::code, node.span});
        literal(is_in_cell ? unescape_pipes(current.inner) : current.inner);
        return visitor_.leave(Kind::code, node.span);
      case Kind::html:
        announce(node);
        literal(current.inner);
        return visitor_.leave(node.kind, node.span);
      case Kind::hard_break:
      case Kind::footnote_reference:
        node.label = slice(text, current.inner);
        announce(node);
        return visitor_.leave(node.kind, node.span);
      case Kind::link:
      case Kind::image: {
        const InlineTarget& target = inlines.targets[current.target];
        node.traits.is_bare = target.form == InlineTarget::Form::bare_address;
        enter(node, target_of(target));
        break;
      }
      default:
        enter(node);
    }
    at_ = current.inner.start;
    open_inlines_.push_back(&current);
  }

  void leave_inlines_before(std::size_t offset) {
    while (!open_inlines_.empty() && open_inlines_.back()->span.end <= offset) {
      const Inline& ended = *open_inlines_.back();
      open_inlines_.pop_back();
      text_until(ended.inner.end);
      at_ = ended.span.end;
      leave();
    }
  }

  [[gnu::always_inline]] void text_until(std::size_t end) {
    if (at_ >= end) return;
    content_.each_piece({at_, end}, [this](Span piece) {
      count_text(piece);
      visitor_.text(piece);
    });
  }

  [[gnu::always_inline]] void literal(Span span) {
    if (length(span) > 0) content_.each_piece(span, [this](Span piece) { visitor_.text(piece); });
  }

  // In a table, even code has its pipes escaped. Gives all up to the last, and returns the rest.
  Span unescape_pipes(Span code) {
    const std::string_view text = content_.text().substr(0, code.end);
    for (std::size_t at = 0; (at = text.find("\\|", code.start)) != std::string_view::npos;) {
      literal({code.start, at});
      visitor_.replacement(content_.to_source({at, at + 2}), "|");
      code.start = at + 2;
    }
    return code;
  }

  [[nodiscard]] Target target_of(const Definition& definition) const {
    return {slice(blocks_.source, definition.destination), definition.destination,
            definition.title};
  }

  [[nodiscard]] Target target_of(const InlineTarget& target) const {
    if (target.definition != nullptr) return target_of(*target.definition);
    const std::string_view text = content_.text();
    return {slice(text, target.destination), content_.to_source(target.destination),
            target.title ? std::optional(slice(text, *target.title)) : std::nullopt,
            target.implied_scheme, target.form == InlineTarget::Form::bracketed_address};
  }

  void enter(Node node, const Target& target) {
    budget_.check_string(std::max(target.destination.size(), target.title.value_or("").size()));
    node.target = &target;
    enter(node);
  }

  [[gnu::always_inline]] void enter(const Node& node) {
    announce(node);
    open_.emplace_back(node.kind, node.span);
  }

  // Enters a node that holds no other, and so needs no place on the stack.
  [[gnu::always_inline]] void announce(const Node& node) {
    budget_.count_node();
    budget_.check_depth(open_.size() + 1);
    text_node_ = {};
    visitor_.enter(node);
  }

  void leave() {
    const Open node = open_.back();
    open_.pop_back();
    text_node_ = {};
    visitor_.leave(node.kind, node.span);
  }

  // Pieces of text that touch are one node.
  [[gnu::always_inline]] void count_text(Span piece) {
    if (length(text_node_) == 0 || text_node_.end != piece.start) {
      budget_.count_node();
      text_node_.start = piece.start;
    }
    text_node_.end = piece.end;
    budget_.check_string(length(text_node_));
  }

  const Blocks& blocks_;
  markup::Budget budget_;
  Listener& visitor_;
  InlineParser parser_;

  std::vector<Open> open_;
  std::size_t definitions_seen_ = 0;
  Span text_node_{};

  Content content_;
  std::size_t at_ = 0;  // How much of the content has been given.
  std::vector<const Inline*> open_inlines_;
};

}  // namespace verbatim::markdown
