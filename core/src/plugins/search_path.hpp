#pragma once

#include <string>
#include <vector>

namespace verbatim {

struct PluginFile {
  std::string id;  // Its name, without ".so".
  std::string path;
};

// The folder verbatim/ beside the library, which holds the shipped plugins and the worker program.
const std::string& private_folder();

// The folders to look in, in order: the given ones, VERBATIM_PLUGIN_PATH, and the one that ships
// with the library. Throws a usage Error if a given one is no folder.
std::vector<std::string> plugin_folders(const std::vector<std::string>& given);

// The libraries in those folders, each once, in the order of the folders and then by name.
std::vector<PluginFile> plugin_files(const std::vector<std::string>& folders);

}  // namespace verbatim
