// What it takes to explain a place in a text as the one that was cited.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace verbatim {

// What each edit of the quote costs. One of the context costs the same, or half if it is only of
// case or spacing.
constexpr std::uint64_t edit_cost = 2;
// Each of these distances from the old place costs half an edit.
constexpr std::array<std::uint64_t, 4> costly_distances{2'000, 4'000, 10'000, 30'000};

struct MatchCost {
  std::uint64_t quote = 0;
  std::uint64_t context = 0;
  std::uint64_t distance = 0;  // From the old place, in the citation's unit.

  [[nodiscard]] std::uint64_t total() const {
    const std::uint64_t edits = quote + context;
    // Where all is as it was, it does not matter how far it has moved.
    if (edits == 0) return 0;
    return edits +
           std::ranges::count_if(costly_distances, [&](auto step) { return distance > step; });
  }
};

}  // namespace verbatim
