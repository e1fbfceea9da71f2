// The view page's data on the pages whose words have boxes.
#pragma once

#include <span>

#include "document/reading.hpp"

namespace verbatim {

// A record for each, with its `number` and `words`. A scan may have a `picture`, `width` and
// `height`.
List drawn_pages(Reading& reading, std::span<const Slice> marked);

}  // namespace verbatim
