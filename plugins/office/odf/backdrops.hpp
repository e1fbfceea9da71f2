// The pages, pictures and shapes of a text document that its text may stand on.
#pragma once

#include "office/odf/styles.hpp"

namespace verbatim::office::odf {

// The colour of all its pages, with their headers and footers. `common` is the root of styles.xml.
Paint page_paint(Element common);

// Adds those within `story`, which names `styles`.
void survey_backdrops(Element story, Styles& styles, Paint page, Backdrops& found);

// What a frame or a shape is filled with.
Paint fill_of_shape(Element shape, Styles& styles);

}  // namespace verbatim::office::odf
