#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "webpage/main/layout.hpp"

namespace verbatim::webpage::main_content {

// Groups things by a hash, naming each group for its first member.
class FirstSeen {
 public:
  explicit FirstSeen(std::size_t capacity)
      : slots_(std::bit_ceil(2 * capacity + 2)), shift_(std::countl_zero(slots_.size()) + 1) {}

  // The first index that came with this hash. The search is bounded, so that a page made to collide
  // gets groups of one and costs no more time.
  Index operator()(std::uint64_t hash, Index index) {
    const auto check = static_cast<std::uint32_t>(hash >> 16U) | 1U;
    for (std::size_t step = 0; step < 16; ++step) {
      Slot& slot = slots_[((hash >> shift_) + step) & (slots_.size() - 1)];
      if (slot.check == 0) slot = {check, index};
      if (slot.check == check) return slot.first;
    }
    return index;
  }

 private:
  struct Slot {
    std::uint32_t check = 0;
    Index first = 0;
  };

  std::vector<Slot> slots_;
  int shift_;
};

}  // namespace verbatim::webpage::main_content
