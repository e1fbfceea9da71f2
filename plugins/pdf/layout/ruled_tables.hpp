#pragma once

#include <vector>

#include "pdf/content/drawing.hpp"
#include "pdf/element.hpp"

namespace verbatim::pdf {

// Finds grids of rules that hold text. Adds their tables, rows and cells to `elements`, and gives
// each glyph in them its cell.
void find_ruled_tables(Drawing& drawing, std::vector<Element>& elements);

}  // namespace verbatim::pdf
