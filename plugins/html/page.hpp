#pragma once

#include <string_view>

#include "markup/tree.hpp"
#include "markup/tree_events.hpp"

namespace verbatim::html {

// An HTML source. Every question is one pass over it, so all meet the same limits and declines.
struct Page {
  std::string_view html;
  markup::Dialect dialect;
  plugin::Limits limits;
};

void push_text(const Page& page, plugin::Runs& runs);
void push_metadata(const Page& page, plugin::Items& items);
// An element's name in the tree is its NameId, so it can be compared with a Tag.
markup::Tree build_tree(const Page& page);

// Gives all the events of a page to `handler`, and returns how many nodes it has.
template <class Handler>
std::uint64_t read_events(const Page& page, Handler& handler) {
  markup::Budget budget(page.limits);
  markup::TreeEvents events(handler, budget, page.dialect);
  events.feed(page.html);
  events.finish(page.html.size());
  return budget.nodes();
}

}  // namespace verbatim::html
