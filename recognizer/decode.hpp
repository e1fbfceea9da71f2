// From the source on standard input to the pixels of one page.
#pragma once

#include "pixels.hpp"

namespace verbatim::recognizer {

struct DecodedPage {
  Pixels pixels;          // As they are stored or shown, and opaque.
  std::string complaint;  // About damage that did not stop the decoder.
};

// A page that has to be drawn is grey unless `in_colour`. Throws a Failure.
DecodedPage decode_page(const Job& job, bool in_colour);

}  // namespace verbatim::recognizer
