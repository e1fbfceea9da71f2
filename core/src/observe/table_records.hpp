// The selector `table`, which the engine derives from an adapter's blocks.
#pragma once

#include <functional>

#include "observe/item_records.hpp"

namespace verbatim {

// Hands over a record for each table, or with `only_main` for each that has main content.
void observe_tables(Reading& reading, bool only_main, const RecordOptions& options,
                    const std::function<void(Record)>& take);

}  // namespace verbatim
