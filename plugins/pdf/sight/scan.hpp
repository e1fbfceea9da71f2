// What a page has for OCR to read, and how finely it is to be drawn for that.
#pragma once

#include "pages/document.hpp"
#include "pdf/sight/sight.hpp"

namespace verbatim::pdf {

// `scan` has the page's size.
void note_pictures(const Drawing& drawing, const layout::Page& page, const Sight& sight,
                   pages::Scan& scan);

}  // namespace verbatim::pdf
