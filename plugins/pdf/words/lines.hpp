// From glyphs to words and lines.
#pragma once

#include "pages/document.hpp"
#include "pdf/content/drawing.hpp"

namespace verbatim::pdf {

// Adds the drawing's lines to a page, in the order in which they are drawn. Within a line, letters
// come in the order of reading.
void add_lines(Drawing& drawing, layout::Page& page, pages::PageBytes& bytes);

}  // namespace verbatim::pdf
