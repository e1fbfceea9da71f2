// The view page's data on the source: its bytes or parts, and the map between them and the text.
#pragma once

#include "document/reading.hpp"

namespace verbatim {

// The status line counts ranges in `unit`.
void add_map_data(Record& data, Reading& reading, OffsetUnit unit);

}  // namespace verbatim
