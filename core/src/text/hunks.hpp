// Where two sequences differ.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "text/slice.hpp"

namespace verbatim {

// Some elements of the first, and those that the second has in their place. One side may be empty.
struct Hunk {
  Slice first;
  Slice second;
};

// In order. Short sequences get a longest common subsequence. Long ones are first cut at the
// elements that each has once, so that the time stays near linear.
std::vector<Hunk> hunks_between(std::span<const std::string_view> first,
                                std::span<const std::string_view> second);

}  // namespace verbatim
