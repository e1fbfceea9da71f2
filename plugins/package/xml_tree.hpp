// The XML of one part as a flat tree, with namespaces resolved and a span for every node.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>
#include <verbatim/plugin/output.hpp>

#include "markup/xml_references.hpp"
#include "package/vocabulary.hpp"
#include "package/xml_nodes.hpp"

namespace verbatim::package {

using plugin::Span;

class Element;

// An element that is empty and not in the vocabulary is left out, as are comments and instructions.
// ECMA-376 part 3 is applied as it is built, so that no reader meets it: an mc:AlternateContent
// gives way to the content of its chosen branch, and foreign markup that is mc:Ignorable is left
// out.
class XmlTree {
 public:
  // Declines if tags do not nest, or a prefix or reference is not defined. Nothing is expanded.
  XmlTree(std::string_view member_name, const plugin::Part& part, const Vocabulary& vocabulary,
          const plugin::Limits& limits);
  XmlTree(const XmlTree&) = delete;
  XmlTree& operator=(const XmlTree&) = delete;

  [[nodiscard]] Element root() const;
  [[nodiscard]] std::uint64_t nodes_read() const { return nodes_read_; }

 private:
  friend class Element;
  class Builder;

  // What a prefix means from one position on.
  struct Binding {
    std::size_t from;
    std::optional<std::string_view> usual_prefix;
  };

  // The usual prefix for one that is written at that position, if it is declared.
  [[nodiscard]] std::optional<std::string_view> resolve(std::string_view prefix,
                                                        std::size_t at) const;
  [[nodiscard]] bool has_reference(Span span) const {
    constexpr std::size_t slack = 16;  // So that a short span too is searched a block at a time.
    const std::string_view text(part_.content.data(),
                                std::min<std::size_t>(span.end + slack, part_.content.size()));
    return markup::find_any<'&'>(text, span.start) < span.end;
  }
  // Declines if one is not defined.
  void check_references(Span span) const;
  [[noreturn]] void refuse(std::size_t at, const char* cause) const;

  std::string_view member_name_;
  plugin::Part part_;
  XmlNodes nodes_;
  // A root often declares thirty prefixes, in a part that has little else.
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::unordered_map<std::string_view, std::pmr::vector<Binding>> bindings_{&arena_};
  // That of the root, if it is the usual one and keeps its meaning throughout. Else empty.
  std::string_view steady_prefix_;
  // For Element::attribute_view: the values that have references, by where they start.
  mutable std::unordered_map<std::size_t, std::string> decoded_;
  std::uint64_t nodes_read_ = 0;
};

// A node of a tree, which may be text, or none. None has no children, attributes or text, so that a
// chain of calls needs no checks. Spans are positions in the part, as the engine takes them.
class Element {
 public:
  class Range;

  Element() = default;
  explicit operator bool() const { return tree_ != nullptr; }

  [[nodiscard, gnu::always_inline]] Name name() const { return *this ? node().name : Name::other; }
  [[nodiscard, gnu::always_inline]] Span span() const {
    return tree_->part_.span({node().start, node().end});
  }
  // Its bytes as they are written.
  [[nodiscard]] std::string_view markup() const {
    return tree_->part_.content.substr(node().start, node().end - node().start);
  }

  // Its number in its tree, and the node of that tree that has a number.
  [[nodiscard]] std::uint32_t number() const { return index_; }
  [[nodiscard]] Element numbered(std::uint32_t number) const { return {tree_, number}; }
  // That of its tree.
  [[nodiscard]] Element root() const { return {tree_, 0}; }
  [[nodiscard]] Range children() const;
  [[nodiscard]] std::vector<Element> children_named(Name name) const;
  // In the order of their bytes.
  [[nodiscard]] Range descendants() const;
  // Without those that lie within another of that name.
  [[nodiscard]] std::vector<Element> descendants_named(Name name) const;
  // With those that lie within another of that name.
  [[nodiscard]] std::size_t count_descendants(Name name) const;
  // Each gives the first of that name.
  [[nodiscard]] Element child(Name name) const;
  [[nodiscard]] Element descendant(Name name) const;

  // `name` has its usual prefix, as "w:val" has, or none.
  [[nodiscard]] std::optional<std::string> attribute(std::string_view name) const;
  // The same, for as long as the tree lasts.
  [[nodiscard]] std::optional<std::string_view> attribute_view(std::string_view name) const;
  [[nodiscard]] std::optional<Span> attribute_span(std::string_view name) const;
  // Nothing unless the whole value is a decimal integer.
  [[nodiscard]] std::optional<std::int32_t> integer(std::string_view name) const;
  // Nothing unless the attribute is there. XML Schema says "1" or "true", and Word also "on".
  [[nodiscard]] std::optional<bool> flag(std::string_view name) const;

  // Its own text, without that of its child elements. That of a text node is itself.
  [[nodiscard]] std::string text() const;
  // From the start of that text to its end. It must have some.
  [[nodiscard]] Span text_span() const;
  // Its text for `take(Span, std::string_view text, bool is_verbatim)`, a stretch at a time. Text
  // that is not verbatim lasts only for the call.
  template <class Take>
  void for_each_stretch(Take take) const;

 private:
  friend class XmlTree;

  Element(const XmlTree* tree, std::uint32_t index) : tree_(tree), index_(index) {}
  [[nodiscard, gnu::always_inline]] XmlNode node() const { return tree_->nodes_[index_]; }
  [[nodiscard]] std::optional<Span> find_value(std::string_view name) const;
  [[nodiscard]] bool means(std::string_view written, std::string_view name) const;
  [[nodiscard]] std::string decoded(Span value) const;
  template <class Take>
  void take_with_references(Span text, Take& take) const;

  const XmlTree* tree_ = nullptr;
  std::uint32_t index_ = 0;
};

// Nodes that are yet to be visited. It serves in a `for`, or as an entry of a walk's own stack.
class Element::Range {
 public:
  struct End {};

  Range() = default;

  [[nodiscard]] bool empty() const { return next_.index_ == end_; }
  Element take() {
    const Element taken = next_;
    ++*this;
    return taken;
  }
  // In a range of descendants: goes on after `taken` and all within it.
  void skip(Element taken) { next_.index_ = taken.node().after; }

  [[nodiscard]] Range begin() const { return *this; }
  [[nodiscard]] static End end() { return {}; }
  bool operator==(End /*end*/) const { return empty(); }
  Element operator*() const { return next_; }
  void operator++() { next_.index_ = descends_ ? next_.index_ + 1 : next_.node().after; }

 private:
  friend class Element;

  [[gnu::always_inline]] Range(Element parent, bool descends)
      : next_(parent.tree_, parent.index_ + 1), end_(parent.node().after), descends_(descends) {}

  Element next_;
  std::uint32_t end_ = 0;
  bool descends_ = false;
};

inline Element XmlTree::root() const { return {this, 0}; }
[[gnu::always_inline]] inline Element::Range Element::children() const {
  return *this ? Range(*this, false) : Range();
}
inline Element::Range Element::descendants() const { return *this ? Range(*this, true) : Range(); }

inline Element Element::child(Name name) const {
  for (const Element candidate : children()) {
    if (candidate.node().name == name) return candidate;
  }
  return {};
}

inline Element Element::descendant(Name name) const {
  for (const Element candidate : descendants()) {
    if (candidate.node().name == name) return candidate;
  }
  return {};
}

template <class Take>
void Element::for_each_stretch(Take take) const {
  if (!*this) return;
  const std::uint32_t end = node().after;
  // Its children; or if it has none, itself, since it may be text.
  for (std::uint32_t index = std::min(index_ + 1, end - 1); index < end;) {
    const XmlNode next = tree_->nodes_[index];
    index = next.after;
    if (next.name != Name::text && next.name != Name::cdata) continue;
    const Span own{next.start, next.end};
    if (next.name == Name::text && tree_->has_reference(own)) {
      take_with_references(own, take);
    } else {
      take(tree_->part_.span(own), markup::slice(tree_->part_.content, own), true);
    }
  }
}

template <class Take>
void Element::take_with_references(Span text, Take& take) const {
  struct {
    const plugin::Part& part;
    Take& take;
    void verbatim(Span own) { take(part.span(own), markup::slice(part.content, own), true); }
    void replacement(Span own, std::string_view meaning) { take(part.span(own), meaning, false); }
  } runs{tree_->part_, take};
  markup::push_with_references(runs, tree_->part_.content, text, &xml::read_reference);
}

}  // namespace verbatim::package
