// What is painted on a slide or a master, for telling whether text can be seen there.
#pragma once

#include <optional>
#include <vector>

#include "office/flow/ground.hpp"
#include "office/slide/geometry.hpp"

namespace verbatim::office::slide {

class Canvas {
 public:
  // A shape without a box may lie anywhere.
  void add(std::optional<Box> box, Paint fill);

  // What text in `box` stands on, if the canvas is laid over `under`: that, or else a varied paint.
  [[nodiscard]] Paint behind(std::optional<Box> box, Paint under) const;

 private:
  struct Patch {
    std::optional<Box> box;
    Paint fill;
  };

  std::vector<Patch> patches_;
};

}  // namespace verbatim::office::slide
