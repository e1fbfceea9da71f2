// Where the cells of a worksheet lie, and which of them are merged, linked or hidden.
#pragma once

#include "office/sheet/grid.hpp"
#include "office/xlsx/cells.hpp"

namespace verbatim::office::xlsx {

// Tells `sheet` what it hides, and writes its tables. `relationships` are the worksheet's own.
void write_worksheet(Flow& flow, Sheet& sheet, Cells& cells, Element worksheet,
                     const package::Relationships& relationships);

}  // namespace verbatim::office::xlsx
