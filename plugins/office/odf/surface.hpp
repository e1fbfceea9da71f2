// What the text of a slide stands on.
#pragma once

#include "office/odf/styles.hpp"
#include "office/slide/canvas.hpp"

namespace verbatim::office::odf {

// That of any shape, also of one that stands in a placeholder.
Paint fill_on_slide(Element shape, Styles& styles);

// The shapes of a slide or a master, which names `styles`.
slide::Canvas canvas_of(Element page, Styles& styles);

// Each is the style:drawing-page-properties of a slide or its master.
Paint background_of(Element of_slide, Element of_master);

}  // namespace verbatim::office::odf
