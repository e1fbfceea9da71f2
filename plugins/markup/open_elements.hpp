// The stack of open elements, and the rules for what a tag closes. They are the WHATWG rules, but
// that no element is invented, cloned or moved. Each entry remembers where its nearest barriers
// are, so no rule walks the stack, and a tag costs the same at any depth.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "markup/elements.hpp"
#include "markup/names.hpp"

namespace verbatim::markup {

// An element's name as a number: its Tag if it has one, and a higher number if not.
using NameId = std::uint32_t;

// A place on the stack: 1 for the outermost element, and 0 for the document or for "none".
using Depth = std::uint32_t;

struct OpenElement {
  std::size_t start = 0;  // Of its start tag.
  NameId name = 0;
  Tag tag = Tag::unknown;
  TextEffect effect = TextEffect::none;  // None for one that browsers ignore where it stands.
  bool is_foreign = false;               // SVG or MathML.
  bool has_ended = false;  // Its end tag came while a block was open; it closes with that block.

  Depth same_name = 0;  // The next open element of this name, outwards.
  // The nearest such element, this one included.
  Depth special = 0;
  Depth scope = 0;
  Depth item_barrier = 0;  // Special, but for `address`, `div` and `p`.
  Depth html = 0;          // Not foreign.

  [[nodiscard]] bool holds_foreign() const {
    return is_foreign && !rules_of(tag).has(trait::island);
  }
};

class OpenElements {
 public:
  OpenElements();
  OpenElements(const OpenElements&) = delete;
  OpenElements& operator=(const OpenElements&) = delete;

  NameId name_id(Tag tag, std::string_view written) {
    return tag != Tag::unknown ? static_cast<NameId>(tag) : unknown_name_id(written);
  }
  // In lower case.
  [[nodiscard]] std::string_view name_of(NameId name) const;

  [[nodiscard]] Depth depth() const { return depth_; }
  // The innermost open element; an entry with no name if there is none.
  [[nodiscard]] const OpenElement& current() const { return *current_; }
  [[nodiscard]] Depth innermost(Tag tag) const { return innermost_[static_cast<NameId>(tag)]; }

  // Whether this element surely starts inside the current one, and as HTML.
  [[nodiscard]] bool simply_nests(Tag tag) const {
    const Closes closes = rules_of(tag).closes;
    return (closes == Closes::nothing || (closes == Closes::same && innermost(tag) == 0)) &&
           !current().is_foreign && current().tag != "head"_tag;
  }

  // How many elements stay open when this one starts.
  Depth depth_for_start(Tag tag) { return simply_nests(tag) ? depth_ : find_depth_for_start(tag); }

  // The element that an end tag closes, or 0 if the tag is stray.
  Depth target_of_end(Tag tag, NameId name) {
    return current().name == name ? depth_ : find_target_of_end(tag, name);
  }

  // A form is inside another until there is a `</form>`, even one that closes nothing.
  void note_end_tag(Tag tag) { is_in_form_ &= tag != "form"_tag; }

  // Whether a block that needs an end tag is open inside the element at `depth`.
  [[nodiscard]] bool has_open_block_within(Depth depth) const;

  [[gnu::always_inline]] OpenElement& push(Tag tag, NameId name, std::size_t start) {
    if (current_ == &stack_.back()) grow();
    const OpenElement& parent = *current_;
    OpenElement& element = *++current_;
    ++depth_;
    const ElementRules& rules = rules_of(tag);
    element.special = parent.special;
    element.scope = parent.scope;
    element.item_barrier = parent.item_barrier;
    element.start = start;
    element.name = name;
    element.tag = tag;
    element.effect = rules.effect;
    element.is_foreign = parent.holds_foreign() || tag == "svg"_tag || tag == "math"_tag;
    element.has_ended = false;
    element.html = element.is_foreign ? parent.html : depth_;
    if (element.is_foreign || rules.has(trait::special)) set_barriers(element);
    element.same_name = std::exchange(innermost_[name], depth_);
    return element;
  }

  void pop() {
    innermost_[current().name] = current().same_name;
    --current_;
    --depth_;
  }

 private:
  NameId unknown_name_id(std::string_view written);
  void grow();
  void set_barriers(OpenElement& element);

  Depth find_depth_for_start(Tag tag);
  [[nodiscard]] Depth after_paragraph() const;
  [[nodiscard]] Depth after_item(Depth item) const;
  [[nodiscard]] Depth within_table(Closes closes) const;
  [[nodiscard]] Depth after_current(std::initializer_list<Tag> tags) const;

  Depth find_target_of_end(Tag tag, NameId name);
  Depth end_formatting(Depth target);
  [[nodiscard]] Depth in_scope(Depth target, Depth barrier = 0) const;
  [[nodiscard]] Depth table_scope() const;

  std::vector<OpenElement> stack_;  // Never shrinks; `depth_` is its top.
  Depth depth_ = 0;
  OpenElement* current_ = stack_.data();  // The entry at `depth_`.
  std::vector<Depth> innermost_;          // By name.
  Names unknown_names_;
  bool is_in_form_ = false;
};

}  // namespace verbatim::markup
