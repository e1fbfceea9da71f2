// Boosted decision trees, run on many blocks at once.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "webpage/main/features.hpp"

namespace verbatim::webpage::main_content {

// Every block starts in leaf 0. Split number n, from 0, moves the blocks in `leaf` whose feature is
// above the threshold to leaf n + 1.
struct Split {
  std::int8_t leaf;
  std::uint8_t feature;  // An offset in Features.
  Level threshold;
};

struct DecisionTree {
  static constexpr std::size_t leaf_count = 16;

  std::array<Split, leaf_count - 1> splits;
  std::array<std::int8_t, leaf_count> leaves;  // In 128ths of a logit.
};

using Forest = std::span<const DecisionTree>;

// Adds the forest's answer for each block to its logit, which is in 128ths.
void add_votes(Forest forest, std::span<const Features> blocks, std::span<int> logits);

std::vector<float> chances_of(std::span<const int> logits);

}  // namespace verbatim::webpage::main_content
