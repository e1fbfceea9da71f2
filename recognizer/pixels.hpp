// Leptonica's pictures, owned.
#pragma once

#include <allheaders.h>

#include <memory>
#include <new>
#include <vector>

#include "job.hpp"

namespace verbatim::recognizer {

// Copies share their pixels.
class Pixels {
 public:
  // Takes over what a function of Leptonica has returned, which is null if memory has run out.
  explicit Pixels(PIX* pix) : pix_(pix, [](PIX* owned) { pixDestroy(&owned); }) {
    if (pix == nullptr) throw std::bad_alloc();
  }

  operator PIX*() const { return pix_.get(); }

  [[nodiscard]] int width() const { return pixGetWidth(*this); }
  [[nodiscard]] int height() const { return pixGetHeight(*this); }
  [[nodiscard]] bool is_binary() const { return pixGetDepth(*this) == 1; }
  [[nodiscard]] Rect bounds() const { return Rect::between({}, {1.0 * width(), 1.0 * height()}); }

  // Some of the box lies within it.
  [[nodiscard]] Pixels cropped(const Rect& box) const {
    BOX* clip = boxCreate(static_cast<int>(box.x0), static_cast<int>(box.y0),
                          std::max(static_cast<int>(box.width()), 1),
                          std::max(static_cast<int>(box.height()), 1));
    PIX* part = pixClipRectangle(*this, clip, nullptr);
    boxDestroy(&clip);
    return Pixels(part);
  }

  // Of a grey or binary picture: black where it is dark, by Otsu's threshold as in Tesseract.
  [[nodiscard]] Pixels binarized() const {
    if (is_binary()) return *this;
    PIX* ink = nullptr;
    pixOtsuAdaptiveThreshold(*this, std::max(width(), 16), std::max(height(), 16), 0, 0, 0, nullptr,
                             &ink);
    return Pixels(ink);
  }

  // Of a binary picture: how many pixels are black, and the bounds of each blot of them.
  [[nodiscard]] int ink() const {
    l_int32 count = 0;
    pixCountPixels(*this, &count, nullptr);
    return count;
  }
  [[nodiscard]] double share_of_ink() const { return ink() / (1.0 * width() * height()); }
  [[nodiscard]] std::vector<Rect> blots() const {
    std::vector<Rect> all;
    BOXA* boxes = pixConnCompBB(*this, 8);
    for (int index = 0, x = 0, y = 0, w = 0, h = 0; index < boxaGetCount(boxes); ++index) {
      boxaGetBoxGeometry(boxes, index, &x, &y, &w, &h);
      all.push_back(Rect::between({1.0 * x, 1.0 * y}, {1.0 * (x + w), 1.0 * (y + h)}));
    }
    boxaDestroy(&boxes);
    return all;
  }

 private:
  std::shared_ptr<PIX> pix_;
};

}  // namespace verbatim::recognizer
