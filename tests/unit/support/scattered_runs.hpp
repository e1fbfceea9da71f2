#pragma once

#include <string_view>

namespace verbatim::test {

// Reads any bytes, three at a time, as runs that lie in three parts in any order, with generated
// text, anchors, places and boxes among them. Checks that the canonical text keeps its invariants,
// and that the map leads from bytes to text as a search through all of its rows does.
void check_scattered_runs(std::string_view choices);

}  // namespace verbatim::test
