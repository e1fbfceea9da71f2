// A page on its way to Tesseract: made dark on light, and turned until its lines are level.
#pragma once

#include <span>

#include "pixels.hpp"

namespace verbatim::recognizer {

class Sheet {
 public:
  // With regions, which are shares of the page, all else is blank.
  Sheet(const Pixels& stored, std::span<const Rect> regions);

  [[nodiscard]] const Pixels& pixels() const { return pixels_; }  // Binary or grey.
  [[nodiscard]] const Pixels& ink() const { return ink_; }        // Binary.
  // Whether it is mostly blank, as paper is and a photograph is not.
  [[nodiscard]] bool is_paper() const { return is_paper_; }

  // The bounds of a box of this sheet in the stored picture, and the angle of its lines there.
  [[nodiscard]] Rect stored(const Rect& box) const { return to_stored_.apply(box); }
  [[nodiscard]] double angle() const { return angle_; }

  // Quarters count clockwise.
  [[nodiscard]] Sheet turned(int quarters) const;
  [[nodiscard]] Sheet enlarged(float factor) const;
  [[nodiscard]] Sheet cropped(const Rect& box) const;
  // `marks` is a binary picture of the same size.
  [[nodiscard]] Sheet without(const Pixels& marks) const;
  [[nodiscard]] Sheet without(std::span<const Rect> boxes) const;
  // With level lines. With `may_turn`, also if they run down the page; they may then be upside
  // down.
  [[nodiscard]] Sheet straightened(bool may_turn) const;

 private:
  void make_dark_on_light();
  [[nodiscard]] Sheet changed(PIX* pix, const Matrix& back, double turn = 0) const;
  [[nodiscard]] Sheet rotated(double degrees) const;

  Pixels pixels_;
  Pixels ink_;
  bool is_paper_;
  Matrix to_stored_;
  double angle_ = 0;  // In degrees clockwise.
};

}  // namespace verbatim::recognizer
