// Makes the words of a transcript lines of a page, so that layout reads them as it does a PDF's.
#pragma once

#include "pages/document.hpp"
#include "pages/transcript.hpp"

namespace verbatim::pages {

// The page has its size in points, and may have typed words, such as a stamp. What was recognized
// of those is left out. If most words are recognized, the page is turned so that they are upright.
//
// The transcript is scaled to the units in which boxes are to be given. Its bytes are `part`.
// Returns whether any word was added.
bool add_recognized_lines(const Transcript& transcript, std::uint32_t part, layout::Page& page,
                          PageBytes& bytes);

}  // namespace verbatim::pages
