// The pages that a stretch of text lies on.
#pragma once

#include <vector>

#include "rendition/rendition.hpp"

namespace verbatim {

struct TextOnPage {
  std::size_t page;
  Slice slice;  // It has no white space at its ends.
};

// Those that have some of its text; none if the format has no pages. A word that is broken across
// two pages counts to the first.
std::vector<TextOnPage> split_at_pages(const Rendition& rendition, Slice slice);

}  // namespace verbatim
