#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "plugins/item_list.hpp"

namespace verbatim {

// The items of one embedded document. Their spans and anchors are already as the whole counts them.
struct EmbeddedItems {
  std::uint64_t next_anchor;    // The outer adapter's first after this document, as it counts them.
  std::uint64_t added_anchors;  // By this document, and by those before it.
  std::vector<ItemList> lists;  // One for each request.
};

// The outer adapter's answer to the request at this position, with those items in their places.
// Throws a decline if they repeat far more than the documents hold.
ItemList with_embedded(const ItemList& outer, std::span<const EmbeddedItems> documents,
                       std::size_t request, const AddressSpace& space);

}  // namespace verbatim
