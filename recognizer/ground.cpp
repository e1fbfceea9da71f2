#include "ground.hpp"

#include <algorithm>

namespace verbatim::recognizer {

std::optional<Paper> find_paper(const Pixels& stored) {
  constexpr int reduction = 4;  // Its outline needs no detail.
  constexpr double least_ground = 0.1;
  constexpr double least_paper = 0.1;
  constexpr double least_darkness = 0.8;  // The share of the ground that is dark.
  if (stored.is_binary() || std::min(stored.width(), stored.height()) < 64) return std::nullopt;
  const Pixels grey(pixConvertTo8(stored, 0));
  const Pixels dark = Pixels(pixScaleAreaMap(grey, 1.0F / reduction, 1.0F / reduction)).binarized();
  if (dark.share_of_ink() < least_ground) return std::nullopt;

  const Pixels light(pixOpenBrick(nullptr, Pixels(pixInvert(nullptr, dark)), 3, 3));
  const std::vector<Rect> shapes = light.blots();
  if (shapes.empty()) return std::nullopt;
  const Rect box =
      std::ranges::max(shapes, {}, [](const Rect& one) { return one.width() * one.height(); });
  if (box.x0 == 0 || box.x1 == dark.bounds().x1) return std::nullopt;
  const Pixels shape(pixSelectBySize(light, static_cast<int>(box.width()),
                                     static_cast<int>(box.height()), 8, L_SELECT_IF_BOTH,
                                     L_SELECT_IF_GTE, nullptr));
  const Pixels paper(pixOr(nullptr, shape, Pixels(pixHolesByFilling(shape, 4))));
  const Pixels ground(pixInvert(nullptr, paper));
  const bool is_on_ground =
      paper.share_of_ink() > least_paper &&
      Pixels(pixAnd(nullptr, ground, dark)).ink() > least_darkness * ground.ink();
  if (!is_on_ground) return std::nullopt;

  // With the rim of the paper, which is half dark.
  const auto at_full_size = [&](const Pixels& mask) {
    return Pixels(pixScaleToSize(mask, grey.width(), grey.height()));
  };
  float shade = 0;
  pixGetAverageMasked(grey, at_full_size(shape), 0, 0, reduction, L_MEAN_ABSVAL, &shade);
  const Pixels alone(pixCopy(nullptr, grey));
  pixSetMasked(alone, at_full_size(Pixels(pixDilateBrick(nullptr, ground, 5, 5))),
               static_cast<l_uint32>(shade));
  return Paper{Matrix{.a = reduction, .d = reduction}.apply(box), alone};
}

}  // namespace verbatim::recognizer
