// The blocks of Markdown that are open, each as the element that it renders as.
//
// Until raw HTML turns up, blocks nest as they are written, and this is the only stack in use. Raw
// HTML can close them, so then they are handed over to the much slower stack of HTML elements, and
// each one's end has to go through that stack too.
#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "markdown/node.hpp"
#include "markup/elements.hpp"

namespace verbatim::markdown {

class OpenBlocks {
 public:
  struct Block {
    std::size_t start;
    markup::Tag tag;  // Unknown if it renders as no element.
    bool is_tight;    // A list or an item whose paragraphs have no <p>.
    bool is_handed_over = false;
  };

  const Block& push(const Node& node) {
    const bool is_in_tight = !blocks_.empty() && blocks_.back().is_tight;
    const bool is_bare = node.kind == Kind::paragraph && is_in_tight;
    const bool is_tight =
        node.kind == Kind::list ? !node.traits.is_loose : node.kind == Kind::item && is_in_tight;
    return blocks_.emplace_back(node.span.start, is_bare ? markup::Tag::unknown : tag_of(node),
                                is_tight);
  }

  Block pop() {
    const Block block = blocks_.back();
    blocks_.pop_back();
    return block;
  }

  // Those that had not been handed over yet, from the outermost.
  std::span<const Block> hand_over() {
    auto first = blocks_.end();
    while (first != blocks_.begin() && !first[-1].is_handed_over) (--first)->is_handed_over = true;
    return {first, blocks_.end()};
  }

 private:
  static markup::Tag tag_of(const Node& block) {
    using markup::operator""_tag;
    static constexpr auto tags = [] {
      std::array<markup::Tag, static_cast<std::size_t>(Kind::emphasis)> table{};
      for (const auto& [kind, tag] : {std::pair{Kind::quote, "blockquote"_tag},
                                      {Kind::list, "ul"_tag},
                                      {Kind::item, "li"_tag},
                                      {Kind::table, "table"_tag},
                                      {Kind::row, "tr"_tag},
                                      {Kind::cell, "td"_tag},
                                      {Kind::paragraph, "p"_tag},
                                      {Kind::heading, "h1"_tag},
                                      {Kind::code_block, "pre"_tag},
                                      {Kind::rule, "hr"_tag}}) {
        table[static_cast<std::size_t>(kind)] = tag;
      }
      return table;
    }();
    if (block.traits.is_ordered) return "ol"_tag;
    if (block.traits.is_header && block.kind == Kind::cell) return "th"_tag;
    // Any heading's end tag closes any heading, so the level makes no difference.
    return tags[static_cast<std::size_t>(block.kind)];
  }

  std::vector<Block> blocks_;
};

}  // namespace verbatim::markdown
