// Where the shapes of a slide lie.
#pragma once

#include <optional>

#include "office/slide/geometry.hpp"
#include "package/xml_tree.hpp"

namespace verbatim::office::odf {

// The area of a page, by its style:page-layout.
std::optional<slide::Box> area_of(package::Element page_layout);

// The box of a shape on its page, if it states one. A group does not move its members.
std::optional<slide::Box> box_of(package::Element shape);

}  // namespace verbatim::office::odf
