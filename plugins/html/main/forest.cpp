#include "html/main/forest.hpp"

#include <cmath>

namespace verbatim::html::main_content {
namespace {

// The compiler turns each loop over a Column into a few vector instructions, so a tree takes no
// branch that depends on a block.
constexpr std::size_t batch_size = 64;
using Column = std::array<Level, batch_size>;
using Batch = std::array<Column, sizeof(Features)>;

void transpose(std::span<const Features> blocks, Batch& batch) {
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    const auto* row = reinterpret_cast<const Level*>(&blocks[block]);
#pragma GCC unroll 8
    for (std::size_t feature = 0; feature < batch.size(); ++feature) {
      batch[feature][block] = row[feature];
    }
  }
}

Column leaves_reached(const DecisionTree& tree, const Batch& batch) {
  Column leaves{};
  Level next = 0;
  for (const Split split : tree.splits) {
    const Column& values = batch[split.feature];
    const auto step = static_cast<Level>(++next - split.leaf);
    for (std::size_t at = 0; at < batch_size; ++at) {
      const bool moves = (leaves[at] == split.leaf) & (values[at] > split.threshold);
      leaves[at] = static_cast<Level>(leaves[at] + (moves ? step : 0));
    }
  }
  return leaves;
}

}  // namespace

void add_votes(Forest forest, std::span<const Features> blocks, std::span<int> logits) {
  alignas(64) Batch batch{};
  for (std::size_t first = 0; first < blocks.size(); first += batch_size) {
    const std::size_t count = std::min(batch_size, blocks.size() - first);
    transpose(blocks.subspan(first, count), batch);
    for (const DecisionTree& tree : forest) {
      const Column leaves = leaves_reached(tree, batch);
      for (std::size_t at = 0; at < count; ++at) logits[first + at] += tree.leaves[leaves[at]];
    }
  }
}

std::vector<float> chances_of(std::span<const int> logits) {
  std::vector<float> chances(logits.size());
  std::ranges::transform(logits, chances.begin(), [](int logit) {
    return 1 / (1 + std::exp(static_cast<float>(-logit) / 128));
  });
  return chances;
}

}  // namespace verbatim::html::main_content
