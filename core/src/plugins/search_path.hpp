#pragma once

#include <string>
#include <vector>

#include "plugins/library.hpp"

namespace verbatim {

// The folder verbatim/ beside the library, which holds the shipped plugins and the worker program.
const std::string& private_folder();

// The folders to look in, in order: the given ones, VERBATIM_PLUGIN_PATH, and the one that ships
// with the library. Throws a usage Error if a given one is no folder.
std::vector<std::string> plugin_folders(const std::vector<std::string>& given);

// The formats of the libraries in those folders, each once: by folder, and then by id.
std::vector<PluginFile> plugin_files(const std::vector<std::string>& folders);

}  // namespace verbatim
