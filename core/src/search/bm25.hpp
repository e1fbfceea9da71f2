// The formulas of BM25, with its usual parameters.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace verbatim::bm25 {

constexpr double saturation = 1.2;
constexpr double length_weight = 0.75;

// The weight of a term that some of all passages have.
inline double rarity(std::int64_t having, std::int64_t all) {
  return std::log1p((static_cast<double>(std::max(all, having) - having) + 0.5) /
                    (static_cast<double>(having) + 0.5));
}

// `relative_length` is 1 for a passage of the mean length.
inline double damping(double relative_length) {
  return saturation * (1 - length_weight + length_weight * relative_length);
}

// What so many occurrences of a term add up to.
inline double worth(double count, double damping) {
  return count * (saturation + 1) / (count + damping);
}

}  // namespace verbatim::bm25
