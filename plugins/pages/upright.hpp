// From the boxes of recognized words to what a PDF would have said: the direction of the page, and
// the baseline and the size of type.
#pragma once

#include <span>

#include "pages/transcript.hpp"

namespace verbatim::pages {

// The nearest of 0, 90, 180 and 270.
int quarter_turn_of(double degrees);

// Turns a page about its middle, so that text at some angle runs level.
class Straightening {
 public:
  Straightening(double degrees, float width, float height);

  [[nodiscard]] float width() const { return width_; }
  [[nodiscard]] float height() const { return height_; }
  [[nodiscard]] const layout::Matrix& matrix() const { return matrix_; }
  // The box of something that lies level on the straightened page, from its bounds on the other.
  [[nodiscard]] Rect apply(const Rect& bounds) const;

 private:
  int quarter_turn_;
  double skew_;  // In radians.
  float width_;
  float height_;
  layout::Matrix matrix_;
};

// At which most of its words are written, in degrees clockwise.
double angle_of(const Transcript& transcript);

struct Type {
  float size = 0;
  float baseline = 0;
};

// A word, and a box that is tight around its ink and level.
struct Ink {
  std::string_view text;
  Rect box;
};

// That of most of some words, which stand on one line. Mere signs have the size 0.
Type type_of(std::span<const Ink> words);

// The size of type that most words have; 0 if there are none.
float usual_size(const Transcript& transcript);

}  // namespace verbatim::pages
