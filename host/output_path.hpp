#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace verbatim::cli {

// Throws a usage Error if writing to `path` would destroy one of the inputs, of which "-" is
// standard input, or the store or one of its journal files.
void check_output_path(const Arguments& arguments, const std::string& path,
                       const std::vector<std::string>& inputs);

}  // namespace verbatim::cli
