// A receipt or a page that was photographed on a table.
#pragma once

#include <optional>

#include "pixels.hpp"

namespace verbatim::recognizer {

struct Paper {
  Rect bounds;
  Pixels alone;  // The whole picture, with all around the paper in the paper's own grey.
};

// Nothing, unless one light shape has a dark ground on its left and its right. A shadow, which may
// have text in it, lies on one side.
std::optional<Paper> find_paper(const Pixels& stored);

}  // namespace verbatim::recognizer
