#pragma once

#include <string_view>

namespace verbatim::test {

// Reads UTF-8 text as runs: each of the digits 0 to 9 is a mark, `{...}` is a replacement for
// itself without the braces, and the rest is verbatim. Checks that the canonical text keeps its
// invariants, and is the same however the runs are cut and batched, with or without a map.
void check_run_script(std::string_view script);

}  // namespace verbatim::test
