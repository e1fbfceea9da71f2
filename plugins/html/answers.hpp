// The answers that only a whole HTML source has. Those of any page are in markup/page_pass.hpp.
#pragma once

#include "markup/page_pass.hpp"
#include "markup/tree.hpp"

namespace verbatim::html {

using markup::Page;

// Has a pass answer `metadata`.
void add_metadata(markup::PagePass& pass, plugin::Items items);
// Answers it with no pass, if an earlier one has noted enough. Returns whether it did.
bool replay_metadata(const Page& page, plugin::Items items);

// An element's name in the tree is its NameId, so it can be compared with a Tag.
markup::Tree build_tree(const Page& page);

}  // namespace verbatim::html
