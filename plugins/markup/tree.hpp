// The tree of an HTML or XML source: a flat list of nodes in source order, which only holds spans.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "markup/ascii.hpp"
#include "markup/span.hpp"

namespace verbatim::markup {

enum class NodeKind : std::uint8_t {
  document,
  doctype,
  element,
  text,
  comment,
  raw,
  stray,
  instruction
};

using NodeIndex = std::uint32_t;

struct Node {
  Span span;
  Span content;  // Between an element's tags; what a comment or a CDATA section encloses.
  NodeIndex parent;
  NodeIndex after;     // The first node that is not inside this one.
  std::uint32_t name;  // An element's, in Tree::names.
  NodeKind kind;

  [[nodiscard]] Span start_tag() const { return {span.start, content.start}; }
  [[nodiscard]] Span end_tag() const { return {content.end, span.end}; }
  [[nodiscard]] bool has_end_tag() const { return content.end != span.end; }
};

struct Tree {
  std::string_view source;
  bool ignores_case = false;  // In names. They are then given in lower case.
  std::vector<Node> nodes;    // The first is the document, whose span is the source.
  std::vector<std::string> names;

  [[nodiscard]] bool same_name(std::string_view a, std::string_view b) const {
    return ignores_case ? equals_ignoring_case(a, b) : a == b;
  }

  template <class Visit>
  void for_each_child(NodeIndex parent, Visit visit) const {
    for (NodeIndex child = parent + 1; child < nodes[parent].after; child = nodes[child].after) {
      visit(child);
    }
  }
};

// Adds nodes to a tree in source order.
class TreeBuilder {
 public:
  TreeBuilder(Tree& tree, std::size_t expected_nodes) : nodes_(tree.nodes) {
    const Span all{0, tree.source.size()};
    nodes_.reserve(expected_nodes + 1);
    nodes_.push_back({all, all, 0, 1, 0, NodeKind::document});
  }

  [[gnu::always_inline, gnu::flatten]] void leaf(NodeKind kind, Span span, Span content,
                                                 std::uint32_t name = 0) {
    const NodeIndex after = size() + 1;
    nodes_.emplace_back() = {span, content, current_, after, name, kind};
  }

  void open(std::uint32_t name, Span start_tag) {
    leaf(NodeKind::element, start_tag, {start_tag.end, start_tag.end}, name);
    current_ = size() - 1;
  }

  // `end_tag` is empty, at the element's end, if it has none.
  void close(Span end_tag) {
    Node& element = nodes_[current_];
    element.content.end = end_tag.start;
    element.span.end = end_tag.end;
    element.after = size();
    current_ = element.parent;
  }

  void finish() { nodes_.front().after = size(); }

 private:
  [[nodiscard]] NodeIndex size() const { return static_cast<NodeIndex>(nodes_.size()); }

  std::vector<Node>& nodes_;
  NodeIndex current_ = 0;
};

// A larger source is first counted and checked against the limits, in a pass that builds nothing.
constexpr std::size_t largest_unchecked_source = std::size_t{4} << 20U;

}  // namespace verbatim::markup
