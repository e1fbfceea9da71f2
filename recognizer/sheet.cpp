#include "sheet.hpp"

#include <numbers>

namespace verbatim::recognizer {
namespace {

// Of a page. Dense print has about 0.15.
constexpr double most_ink_on_paper = 0.25;

Pixels only_within(const Pixels& stored, std::span<const Rect> regions) {
  if (regions.empty()) return stored;
  Pixels kept(pixCreateTemplate(stored));
  pixSetBlackOrWhite(kept, L_SET_WHITE);
  for (const Rect& share : regions) {
    const Rect box = Matrix{.a = 1.0 * stored.width(), .d = 1.0 * stored.height()}.apply(share);
    const auto x = static_cast<int>(box.x0);
    const auto y = static_cast<int>(box.y0);
    pixRasterop(kept, x, y, static_cast<int>(box.width()), static_cast<int>(box.height()), PIX_SRC,
                stored, x, y);
  }
  return kept;
}

// The pixels of a fax are about twice as high as they are wide.
float pixel_height_of(const Pixels& pixels) {
  const auto across = static_cast<float>(pixGetXRes(pixels));
  const auto down = static_cast<float>(pixGetYRes(pixels));
  return across > 1.2F * down && across < 3 * down ? across / down : 1;
}

// By how much the lines must be turned clockwise, from the sharpness of their profile.
struct Skew {
  explicit Skew(const Pixels& ink) {
    constexpr float widest = 20;  // In degrees either way.
    const int reduction = std::min(ink.width(), ink.height()) > 1200 ? 4 : 2;
    pixFindSkewSweepAndSearch(ink, &degrees, &confidence, reduction, 2, widest, 1, 0.05F);
  }

  [[nodiscard]] bool is_sure() const { return confidence > 3; }  // Leptonica's own bound.

  float degrees = 0;
  float confidence = 0;
};

}  // namespace

Sheet::Sheet(const Pixels& stored, std::span<const Rect> regions)
    : pixels_(only_within(stored.is_binary() ? stored : Pixels(pixConvertTo8(stored, 0)), regions)),
      ink_(pixels_.binarized()),
      is_paper_(ink_.share_of_ink() < most_ink_on_paper) {
  if (!is_paper_) make_dark_on_light();
  if (const float height = pixel_height_of(stored); height != 1) {
    *this = changed(pixScale(Pixels(pixConvertTo8(pixels_, 0)), 1, height), {.d = 1 / height});
  }
}

// Light text on a dark ground is inverted, and a shadow on a photographed page is taken out.
void Sheet::make_dark_on_light() {
  if (ink_.share_of_ink() > 1 - most_ink_on_paper / 2) {
    *this = changed(pixInvert(nullptr, pixels_), {});
    is_paper_ = true;
  } else if (PIX* even = pixels_.is_binary() ? nullptr
                                             : pixBackgroundNormSimple(pixels_, nullptr, nullptr)) {
    const Sheet lit = changed(even, {});
    if (lit.ink_.share_of_ink() < most_ink_on_paper) *this = lit;
  }
}

Sheet Sheet::changed(PIX* pix, const Matrix& back, double turn) const {
  Sheet other = *this;
  other.pixels_ = Pixels(pix);
  other.ink_ = other.pixels_.binarized();
  other.to_stored_ = back.then(to_stored_);
  other.angle_ -= turn;
  return other;
}

Sheet Sheet::turned(int quarters) const {
  Matrix back;
  double height = pixels_.height();
  double width = pixels_.width();
  for (int turn = 0; turn < quarters; ++turn, std::swap(width, height)) {
    back = Matrix{0, -1, 1, 0, 0, height}.then(back);
  }
  return changed(pixRotateOrth(pixels_, quarters), back, 90.0 * quarters);
}

Sheet Sheet::enlarged(float factor) const {
  return changed(pixScale(Pixels(pixConvertTo8(pixels_, 0)), factor, factor),
                 {.a = 1 / factor, .d = 1 / factor});
}

Sheet Sheet::cropped(const Rect& box) const {
  const Rect within = box.shared(pixels_.bounds());
  return changed(pixClone(pixels_.cropped(within)), {.e = within.x0, .f = within.y0});
}

Sheet Sheet::without(const Pixels& marks) const {
  const Pixels rest(pixCopy(nullptr, pixels_));
  pixSetMasked(rest, marks, rest.is_binary() ? 0 : UINT8_MAX);
  return changed(pixClone(rest), {});
}

Sheet Sheet::without(std::span<const Rect> boxes) const {
  const Pixels marks(pixCreateTemplate(ink_));
  for (const Rect& box : boxes) {
    pixRasterop(marks, static_cast<int>(box.x0), static_cast<int>(box.y0),
                static_cast<int>(box.width()), static_cast<int>(box.height()), PIX_SET, nullptr, 0,
                0);
  }
  return without(marks);
}

// Leptonica makes room for the corners, and turns about the middle.
Sheet Sheet::rotated(double degrees) const {
  const double radians = degrees * std::numbers::pi / 180;
  const Pixels level(pixRotate(Pixels(pixConvertTo8(pixels_, 0)), static_cast<float>(radians),
                               L_ROTATE_AREA_MAP, L_BRING_IN_WHITE, pixels_.width(),
                               pixels_.height()));
  const Matrix back = Matrix{.e = -level.width() / 2.0, .f = -level.height() / 2.0}.then(
      {std::cos(radians), -std::sin(radians), std::sin(radians), std::cos(radians),
       pixels_.width() / 2.0, pixels_.height() / 2.0});
  return changed(pixClone(level), back, degrees);
}

Sheet Sheet::straightened(bool may_turn) const {
  constexpr float least_skew = 1;  // Tesseract follows less, and turning blurs.
  const auto level = [](const Sheet& sheet, const Skew& skew) {
    const bool is_skewed = skew.is_sure() && std::abs(skew.degrees) >= least_skew;
    return is_skewed ? sheet.rotated(skew.degrees) : sheet;
  };
  const Skew upright(ink_);
  if (may_turn) {
    const Skew sideways(Pixels(pixRotateOrth(ink_, 1)));
    if (sideways.is_sure() && sideways.confidence > 2 * upright.confidence) {
      return level(turned(1), sideways);
    }
  }
  return level(*this, upright);
}

}  // namespace verbatim::recognizer
