// Decides how Tesseract is to read a page, and which way up.
#pragma once

#include "tesseract.hpp"

namespace verbatim::recognizer {

// `regions` are as in Sheet.
pages::Transcript read_page(Tesseract& tesseract, const Pixels& stored,
                            const std::vector<Rect>& regions);

}  // namespace verbatim::recognizer
