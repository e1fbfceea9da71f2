#pragma once

#include "markup/page.hpp"
#include "markup/tree.hpp"

namespace verbatim::html {

// An element's name in the tree is its NameId, so it can be compared with a Tag.
markup::Tree build_tree(const markup::Page& page);

}  // namespace verbatim::html
