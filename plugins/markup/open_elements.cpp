#include "markup/open_elements.hpp"

#include <algorithm>

#include "markup/ascii.hpp"

namespace verbatim::markup {
namespace {

constexpr NameId first_unknown_name = element_table.size();

bool is_table_part(const ElementRules& rules) { return rules.closes >= Closes::in_table; }

}  // namespace

OpenElements::OpenElements() : stack_(32), innermost_(first_unknown_name) {}

NameId OpenElements::unknown_name_id(std::string_view written) {
  const bool is_lower =
      std::all_of(written.begin(), written.end(), [](char c) { return c == to_lower(c); });
  const NameId name = first_unknown_name + (is_lower ? unknown_names_.number_of(written)
                                                     : unknown_names_.number_of(to_lower(written)));
  if (name == innermost_.size()) innermost_.push_back(0);
  return name;
}

std::string_view OpenElements::name_of(NameId name) const {
  return name < first_unknown_name ? element_table[name].name
                                   : unknown_names_[name - first_unknown_name];
}

void OpenElements::grow() {
  stack_.emplace_back();
  current_ = &stack_[depth_];
}

void OpenElements::set_barriers(OpenElement& element) {
  const Tag tag = element.tag;
  const ElementRules& rules = rules_of(tag);
  // Browsers ignore a cell outside any table, and a form inside a form.
  const bool is_ignored = is_table_part(rules)
                              ? element.is_foreign || table_scope() == 0
                              : tag == "form"_tag && std::exchange(is_in_form_, true);
  if (is_ignored) {
    element.effect = TextEffect::none;
  } else if (element.is_foreign) {
    if (rules.has(trait::island)) element.special = element.scope = element.item_barrier = depth_;
  } else {
    element.special = depth_;
    if (rules.has(trait::scope)) element.scope = depth_;
    if (tag != "address"_tag && tag != "div"_tag && tag != "p"_tag) element.item_barrier = depth_;
  }
}

// `target`, if neither a scope nor `barrier` lies between it and the current element; else 0.
Depth OpenElements::in_scope(Depth target, Depth barrier) const {
  return target >= std::max(current().scope, barrier) ? target : 0;
}

Depth OpenElements::table_scope() const {
  return std::max(innermost("table"_tag), innermost("template"_tag));
}

Depth OpenElements::after_paragraph() const {
  const Depth paragraph = in_scope(innermost("p"_tag), innermost("button"_tag));
  return paragraph != 0 ? paragraph - 1 : depth_;
}

Depth OpenElements::after_item(Depth item) const {
  return item != 0 && item == current().item_barrier ? item - 1 : after_paragraph();
}

Depth OpenElements::after_current(std::initializer_list<Tag> tags) const {
  Depth depth = depth_;
  for (const Tag tag : tags) depth -= stack_[depth].tag == tag ? 1 : 0;
  return depth;
}

Depth OpenElements::within_table(Closes closes) const {
  Depth parent = table_scope();
  if (parent == 0) {  // With no table, only a cell or row directly before this one ends.
    return closes == Closes::in_row ? after_current({"td"_tag, "th"_tag})
                                    : after_current({"td"_tag, "th"_tag, "tr"_tag});
  }
  if (closes >= Closes::in_row_group) {
    parent =
        std::max({parent, innermost("thead"_tag), innermost("tbody"_tag), innermost("tfoot"_tag)});
  }
  return closes == Closes::in_row ? std::max(parent, innermost("tr"_tag)) : parent;
}

Depth OpenElements::find_depth_for_start(Tag tag) {
  const ElementRules& rules = rules_of(tag);
  if (current().holds_foreign()) {
    if (!rules.has(trait::breaks_out)) return depth_;
    Depth depth = depth_;
    while (stack_[depth].holds_foreign()) --depth;
    return depth;
  }
  if (current().tag == "head"_tag && !rules.has(trait::in_head)) return depth_ - 1;

  switch (rules.closes) {
    case Closes::nothing:
      return depth_;
    case Closes::paragraph:
      return after_paragraph();
    case Closes::heading: {
      const Depth depth = after_paragraph();
      return heading_level(stack_[depth].tag) != 0 ? depth - 1 : depth;
    }
    case Closes::list_item:
      return after_item(innermost(tag));
    case Closes::definition:
      return after_item(std::max(innermost("dd"_tag), innermost("dt"_tag)));
    case Closes::same: {
      const Depth same = find_target_of_end(tag, static_cast<NameId>(tag));
      return same != 0 ? same - 1 : depth_;
    }
    case Closes::option:
      return after_current({"option"_tag, tag});
    case Closes::select: {
      const Depth select = in_scope(innermost("select"_tag));
      return select != 0 ? select - 1 : depth_;
    }
    case Closes::ruby_text:
      return tag == "rb"_tag || tag == "rtc"_tag
                 ? after_current({"rb"_tag, "rp"_tag, "rt"_tag, "rtc"_tag})
                 : after_current({"rb"_tag, "rp"_tag, "rt"_tag});
    case Closes::table: {
      const Depth table = in_scope(innermost(tag));  // Open, and not in one of its cells.
      return table != 0 ? table - 1 : after_paragraph();
    }
    case Closes::in_table:
    case Closes::in_row_group:
    case Closes::in_row:
      return within_table(rules.closes);
  }
  return depth_;
}

// Browsers clone and move elements so that `<b><p></b>` ends the `b`. Here it ends with the `p`.
Depth OpenElements::end_formatting(Depth target) {
  if (target >= current().special) return target;
  if (in_scope(target) != 0) stack_[target].has_ended = true;
  return 0;
}

Depth OpenElements::find_target_of_end(Tag tag, NameId name) {
  const ElementRules& rules = rules_of(tag);
  Depth target = innermost_[name];
  if (target > current().html || tag == "template"_tag) return target;

  if (heading_level(tag) != 0) {
    for (auto other = static_cast<NameId>("h1"_tag); other <= NameId("h6"_tag); ++other) {
      target = std::max(target, innermost_[other]);
    }
  }
  if (tag == "table"_tag || is_table_part(rules)) return target >= table_scope() ? target : 0;
  if (tag == "html"_tag || tag == "body"_tag) return target;
  if (tag == "p"_tag) return in_scope(target, innermost("button"_tag));
  if (tag == "li"_tag) return in_scope(target, std::max(innermost("ul"_tag), innermost("ol"_tag)));
  if (tag == "form"_tag && has_open_block_within(target)) return end_formatting(target);
  if (rules.has(trait::special)) return in_scope(target);
  if (rules.has(trait::formatting)) return end_formatting(target);
  return target >= current().special ? target : 0;
}

bool OpenElements::has_open_block_within(Depth depth) const {
  Depth block = current().special;
  const Tag tag = stack_[block].tag;
  if (tag == "p"_tag || tag == "li"_tag || tag == "dd"_tag || tag == "dt"_tag) {
    block = stack_[block - 1].special;
  }
  return block > depth;
}

}  // namespace verbatim::markup
