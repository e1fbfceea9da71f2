#include "markdown/inline/source_order.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace verbatim::markdown {
namespace {

constexpr std::size_t width = 64;

std::uint64_t bit_of(const Inline& node) { return std::uint64_t{1} << (node.span.start % width); }

}  // namespace

void SourceOrder::restore(std::vector<Inline>& inlines, std::size_t text_size) {
  const auto by_start = [](const Inline& a, const Inline& b) {
    return a.span.start < b.span.start;
  };
  if (std::is_sorted(inlines.begin(), inlines.end(), by_start)) return;

  // Most blocks have a few, and only the odd link or emphasis is out of place.
  constexpr std::size_t few = 16;
  if (inlines.size() <= few) return std::sort(inlines.begin(), inlines.end(), by_start);

  stretches_.assign(text_size / width + 1, {});
  for (const Inline& node : inlines) stretches_[node.span.start / width].starts |= bit_of(node);
  std::size_t count = 0;
  for (Stretch& stretch : stretches_) {
    stretch.starts_before = std::exchange(count, count + std::popcount(stretch.starts));
  }
  // Each swap puts one inline in its place for good.
  for (std::size_t index = 0; index < inlines.size(); ++index) {
    for (std::size_t place = 0; (place = place_of(inlines[index])) > index;) {
      std::swap(inlines[index], inlines[place]);
    }
  }
}

std::size_t SourceOrder::place_of(const Inline& node) const {
  const Stretch& stretch = stretches_[node.span.start / width];
  return stretch.starts_before + std::popcount(stretch.starts & (bit_of(node) - 1));
}

}  // namespace verbatim::markdown
