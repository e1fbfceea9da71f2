#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace verbatim::test {

// A seeded generator (SplitMix64) that gives the same numbers with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::size_t below(std::size_t bound) {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
    return (mixed ^ (mixed >> 31U)) % bound;
  }

  // Up to `most` of the pieces, joined.
  std::string join(std::span<const std::string_view> pieces, std::size_t most) {
    std::string joined;
    for (std::size_t count = below(most + 1); count > 0; --count) {
      joined += pieces[below(pieces.size())];
    }
    return joined;
  }

 private:
  std::uint64_t state_;
};

}  // namespace verbatim::test
