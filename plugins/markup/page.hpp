// A whole page of HTML, and the questions that any adapter which holds one can ask of it.
#pragma once

#include <optional>
#include <string_view>

#include "markup/metadata_tags.hpp"
#include "markup/tree_events.hpp"

namespace verbatim::markup {

// Every question is one pass over it, so all meet the same limits and declines.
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

// These leave out what is not part of the text, such as the content of a `template`.
void push_headings(const Page& page, plugin::Items& items);
void push_links(const Page& page, plugin::Items& items);
// Answers `block` or `image`.
void push_blocks(const Page& page, plugin::Items& items);
// Answers whichever of those four is asked.
void push_items(const Page& page, plugin::Items& items);

// For an answer that reads nothing of the page, and must decline as the others do.
void check_limits(const Page& page);

void push_scripts(const Page& page, plugin::Items& items);

}  // namespace verbatim::markup
