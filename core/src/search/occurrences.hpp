#pragma once

#include <vector>

#include "text/slice.hpp"

namespace verbatim {

// Where a query matches in a passage.
struct Occurrences {
  std::vector<Slice> all;  // Ascending, and joined where they overlap.
  Slice best;              // The stretch that a hit points to.
  double worth = 0;        // Of that stretch, against those of other parts of the passage.
};

}  // namespace verbatim
