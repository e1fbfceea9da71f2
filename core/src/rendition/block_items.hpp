// From an adapter's answer to a Structure. This is where the fields of blocks are known by name.
#pragma once

#include <string>

#include "plugins/item_list.hpp"
#include "rendition/rendition.hpp"

namespace verbatim {

// The argument of the selector `block` that asks for these, such as "heading,note".
std::string argument_for(BlockTypes types);

// Whatever the adapter says, the result is sound. Items of other types than `types` are left out.
// `items` answer `block`, or else `heading`.
Structure structure_of(const Rendition& rendition, const ItemList& items, bool are_blocks,
                       BlockTypes types);

}  // namespace verbatim
