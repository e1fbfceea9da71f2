#include "office/slide/canvas.hpp"

#include <algorithm>

namespace verbatim::office::slide {
namespace {

bool are_apart(Interval one, Interval other) {
  constexpr double overflow = 18;  // Text may run out of its box, by about a line.
  return one.end + overflow < other.start || other.end + overflow < one.start;
}

}  // namespace

void Canvas::add(std::optional<Box> box, Paint fill) {
  constexpr std::size_t most_patches = 256;  // It keeps the time linear.
  if (fill.kind == Paint::none) return;
  if (patches_.size() < most_patches) return patches_.push_back({box, fill});
  patches_.assign(1, {std::nullopt, varied_paint});
}

Paint Canvas::behind(std::optional<Box> box, Paint under) const {
  const bool is_even = std::ranges::all_of(patches_, [&](const Patch& patch) {
    if (patch.fill.blends_with(under)) return true;
    return box && patch.box && (are_apart(box->x, patch.box->x) || are_apart(box->y, patch.box->y));
  });
  return is_even ? under : varied_paint;
}

}  // namespace verbatim::office::slide
