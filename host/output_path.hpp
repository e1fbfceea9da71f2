#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace verbatim::cli {

// Throws a usage Error if writing to `path` would destroy the store, one of its journal files, or
// one of the inputs. Those are as for a Walk, so a folder stands for the files that are read in it.
void check_output_path(const Arguments& arguments, const std::string& path,
                       const std::vector<std::string>& inputs);

// For a command that reads stored sources: the same if `path` is the file of one.
void check_is_not_stored(const Arguments& arguments, const std::string& path);

}  // namespace verbatim::cli
