// Takes the hOCR or ALTO that a user brings from another program.
//
// Its words will be cited as the scan's, so it is refused if anything shows that it is of another
// file: the number of its pages, their shapes, or words that OCR has already found in the source.
#pragma once

#include <verbatim/plugin/items.hpp>

#include "pages/document.hpp"

namespace verbatim::pages {

// Answers `transcribe`.
void push_transcripts(const Document& source, plugin::Items& items);

}  // namespace verbatim::pages
