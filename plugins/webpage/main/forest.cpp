#include "webpage/main/forest.hpp"

#include <cmath>

namespace verbatim::webpage::main_content {
namespace {

// A tree is run on a column of blocks at once, so it takes no branch that depends on a block.
using Lanes = Level __attribute__((vector_size(16)));
using Sums = std::int16_t __attribute__((vector_size(32)));  // Enough for 256 trees.
constexpr std::size_t lane_count = sizeof(Lanes);
using Column = std::array<Lanes, 4>;
constexpr std::size_t batch_size = sizeof(Column);
using Batch = std::array<Column, sizeof(Features)>;

void transpose(std::span<const Features> blocks, Batch& batch) {
  auto* columns = reinterpret_cast<Level*>(batch.data());
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    const auto* row = reinterpret_cast<const Level*>(&blocks[block]);
#pragma GCC unroll 8
    for (std::size_t feature = 0; feature < batch.size(); ++feature) {
      columns[feature * batch_size + block] = row[feature];
    }
  }
}

// What the leaf that each block reaches says.
Column votes_of(const DecisionTree& tree, const Batch& batch) {
  Column leaves{};
  Column votes;
  votes.fill(Lanes{} + tree.leaves.front());
  Level next = 0;
  for (const Split split : tree.splits) {
    const auto step = static_cast<Level>(++next - split.leaf);
    const auto change = static_cast<Level>(tree.leaves[next] ^ tree.leaves[split.leaf]);
#pragma GCC unroll 4
    for (std::size_t at = 0; at < leaves.size(); ++at) {
      const Lanes moves = (leaves[at] == split.leaf) & (batch[split.feature][at] > split.threshold);
      leaves[at] += moves & step;
      votes[at] ^= moves & change;
    }
  }
  return votes;
}

}  // namespace

void add_votes(Forest forest, std::span<const Features> blocks, std::span<int> logits) {
  alignas(64) Batch batch{};
  for (std::size_t first = 0; first < blocks.size(); first += batch_size) {
    const std::size_t count = std::min(batch_size, blocks.size() - first);
    transpose(blocks.subspan(first, count), batch);
    std::array<Sums, batch_size / lane_count> sums{};
    for (const DecisionTree& tree : forest) {
      const Column votes = votes_of(tree, batch);
#pragma GCC unroll 4
      for (std::size_t at = 0; at < sums.size(); ++at)
        sums[at] += __builtin_convertvector(votes[at], Sums);
    }
    for (std::size_t at = 0; at < count; ++at)
      logits[first + at] += sums[at / lane_count][at % lane_count];
  }
}

std::vector<float> chances_of(std::span<const int> logits) {
  std::vector<float> chances(logits.size());
  std::ranges::transform(logits, chances.begin(), [](int logit) {
    return 1 / (1 + std::exp(static_cast<float>(-logit) / 128));
  });
  return chances;
}

}  // namespace verbatim::webpage::main_content
