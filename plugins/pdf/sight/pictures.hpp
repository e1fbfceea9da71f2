// Whether the pictures of a page are its content, or stand beside or behind its typed text.
//
// No picture is decoded, so the typed text has to tell. A page is a picture if it has next to none,
// or if a picture fills it and the text is only what gets added to a scan: a stamp, a footer, the
// entries of a form. A wrong yes costs a run of OCR, and may add noise. A wrong no is a warning.
#pragma once

#include "pdf/sight/sight.hpp"

namespace verbatim::pdf {

// Of the page's area. Images may overlap, so it can be more than 1.
float share_of_images(const layout::Page& page);

// Sets what `sight` says of pictures. The drawing has only the glyphs that are seen, and
// `has_text_layer` is set already if those lie under a scan.
void judge_pictures(const Drawing& drawing, const layout::Page& page, Sight& sight);

}  // namespace verbatim::pdf
