#include "rendition/structure.hpp"

#include <algorithm>

namespace verbatim {

std::size_t Structure::child_from(std::size_t parent, std::size_t at) const {
  const Blocks::View inside = between(parent + 1, blocks_[parent].after);
  const auto later = std::ranges::partition_point(
      inside, [&](const Block& block) { return block.slice.start < at; });
  if (later == inside.begin()) return parent + 1;
  std::size_t child = parent + (later - inside.begin());
  while (blocks_[child].parent != parent) child = blocks_[child].parent;
  return blocks_[child].slice.end < at ? blocks_[child].after : child;
}

std::optional<std::size_t> Structure::around(std::size_t at, BlockType type,
                                             std::size_t near) const {
  const bool is_inside = blocks_[near].slice.start <= at && at < blocks_[near].slice.end;
  const Blocks::View searched = is_inside ? between(near, blocks_[near].after) : blocks_.all();
  const auto later = std::ranges::partition_point(
      searched, [&](const Block& block) { return block.slice.start <= at; });
  for (std::size_t index = later - blocks_.begin() - 1; index != 0; index = blocks_[index].parent) {
    if (blocks_[index].type == type && at < blocks_[index].slice.end) return index;
  }
  return std::nullopt;
}

}  // namespace verbatim
