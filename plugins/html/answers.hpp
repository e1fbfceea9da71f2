// The answers that only a whole HTML source has. Those of any page are in markup/page.hpp.
#pragma once

#include "markup/page.hpp"
#include "markup/tree.hpp"

namespace verbatim::html {

using markup::Page;

void push_metadata(const Page& page, plugin::Items& items);
// An element's name in the tree is its NameId, so it can be compared with a Tag.
markup::Tree build_tree(const Page& page);

}  // namespace verbatim::html
