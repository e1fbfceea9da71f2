#pragma once

#include "cite/scales.hpp"

namespace verbatim {

// Puts on the scales the places where a quote may be now, the cheapest to find first, until one
// explains it. Throws a decline if there is none and the search had to be given up.
void weigh_candidates(const Sought& sought, std::optional<std::uint64_t> max_errors,
                      Scales& scales);

}  // namespace verbatim
