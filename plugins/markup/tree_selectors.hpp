// The native selectors that HTML and XML have in common. They give the source as it is written.
#pragma once

#include "markup/path.hpp"
#include "markup/tree.hpp"

namespace verbatim::markup {

void answer_tree(const Tree& tree, plugin::Items& items);
void answer_element(const Tree& tree, plugin::Items& items);
void answer_attribute(const Tree& tree, plugin::Items& items);
void answer_path(const Tree& tree, plugin::Items& items);
void answer_find(const Tree& tree, plugin::Items& items);

}  // namespace verbatim::markup
