#pragma once

#include <optional>
#include <string>

namespace verbatim::test {

// The content of a file in the folder of public test data that VERBATIM_CONFORMANCE_DIR names. If
// the variable is not set, says that the test is skipped and gives nothing.
std::optional<std::string> conformance_file(const std::string& name);

}  // namespace verbatim::test
