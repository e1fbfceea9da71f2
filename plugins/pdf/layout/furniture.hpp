#pragma once

#include "pdf/document.hpp"

namespace verbatim::pdf {

// Marks running heads, footers and page numbers, and moves them to the start or end of their page.
void find_furniture(Document& document);

}  // namespace verbatim::pdf
