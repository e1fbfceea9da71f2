#pragma once

#include <verbatim/plugin.h>

#include <string>

namespace verbatim {

// Loads a shared library for the life of the process, and asks it for its descriptor. Throws a
// ContractFault that gives the cause.
const verbatim_plugin* load_descriptor(const std::string& path);

// The absolute path of a file that is named from the folder in which a library really lies.
std::string path_beside(const std::string& library, const std::string& relative);

}  // namespace verbatim
