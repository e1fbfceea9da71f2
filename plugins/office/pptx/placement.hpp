// Where the shapes of a slide lie (ECMA-376 20.1.7).
#pragma once

#include <optional>

#include "office/slide/geometry.hpp"
#include "package/xml_tree.hpp"

namespace verbatim::office::pptx {

// The area of every slide, by the p:sldSz of a presentation.
std::optional<slide::Box> area_of(package::Element size);

// The box of a shape, a picture or a frame within its group, if it states one itself.
std::optional<slide::Box> box_of(package::Element shape);

// From the coordinates of a group's members to those around the group.
slide::Transform transform_of(package::Element group);

}  // namespace verbatim::office::pptx
