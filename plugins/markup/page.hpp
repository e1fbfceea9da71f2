// A whole page of HTML, and the questions that any adapter which holds one can ask of it.
#pragma once

#include <optional>
#include <string_view>

#include "markup/metadata_tags.hpp"
#include "markup/tree_events.hpp"

namespace verbatim::markup {

// Every answer comes from a whole pass over it, so all meet the same limits and declines.
struct Page {
  std::string_view html;
  Dialect dialect;
  plugin::Limits limits;
  mutable std::optional<MetadataTags> metadata_tags = {};  // Once a pass has noted them.
};

// Gives all the events of a page to `handler`, and returns how many nodes it has.
template <class Handler>
std::uint64_t read_events(const Page& page, Handler& handler,
                          ShadowRoots shadow_roots = ShadowRoots::shown) {
  Budget budget(page.limits);
  TreeEvents events(handler, budget, page.dialect, shadow_roots);
  events.feed(page.html);
  events.finish(page.html.size());
  return budget.nodes();
}

void push_text(const Page& page, plugin::Runs& runs);
// The words as they are written, which a browser searches: no "^", no list numbers.
void push_browser_text(const Page& page, plugin::Runs& runs);

void push_scripts(const Page& page, plugin::Items& items);

}  // namespace verbatim::markup
