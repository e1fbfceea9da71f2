// Where the shapes of a slide lie (ECMA-376 20.1.7).
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "office/slide/geometry.hpp"
#include "package/xml_tree.hpp"

namespace verbatim::office::pptx {

// The area of every slide, by the p:sldSz of a presentation.
std::optional<slide::Box> area_of(package::Element size);

// The box of a shape, a picture or a frame within its group, if it states one itself.
std::optional<slide::Box> box_of(package::Element shape);

// A shape, or an edge of a group. A hidden group comes as one element.
struct Placed {
  enum Kind : std::uint8_t { shape, hidden, group_start, group_end };

  Kind kind;
  package::Element element;
  std::optional<slide::Box> box = {};  // On the slide.
};

// All that a p:spTree holds, from back to front.
std::vector<Placed> placed_shapes(package::Element tree);

}  // namespace verbatim::office::pptx
