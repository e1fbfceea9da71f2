#include "webpage/main/choice.hpp"

namespace verbatim::webpage::main_content {
namespace {

// The F1 that can be expected of a choice is greatest when the threshold is half of that F1, so the
// threshold is low on a page where nothing stands out.
float threshold_for(std::span<const Block> blocks, std::span<const float> chances) {
  float threshold = 0;
  for (int round = 0; round < 3; ++round) {
    float wanted = 0;
    float kept = 0;
    float shared = 0;
    for (std::size_t at = 0; at < blocks.size(); ++at) {
      const float length = chances[at] >= threshold ? blocks[at].length : 0;
      wanted += blocks[at].length * chances[at];
      kept += length;
      shared += length * chances[at];
    }
    threshold = 1.1F * shared / (wanted + kept);
  }
  return std::min(threshold, std::ranges::max(chances));
}

}  // namespace

std::vector<bool> choose_blocks(const Layout& layout, const Judgement& judgement) {
  const float threshold = threshold_for(layout.blocks, judgement.chances);
  std::vector<bool> kept(layout.blocks.size());
  for (std::size_t at = 0; at < kept.size(); ++at) kept[at] = judgement.chances[at] >= threshold;
  return kept;
}

}  // namespace verbatim::webpage::main_content
