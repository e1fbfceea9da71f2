#pragma once

#include <verbatim/plugin.h>

#include <string>
#include <vector>

namespace verbatim {

// One format of a library, as the name of the file tells of it.
struct PluginFile {
  std::string id;
  std::string path;

  friend bool operator==(const PluginFile&, const PluginFile&) = default;
};

// One for "pdf.so", and two for "doc+xls.so".
std::vector<PluginFile> formats_named_by(const std::string& path);

// Loads a shared library for the life of the process, and asks it for its first descriptor. Throws
// a ContractFault that gives the cause.
const verbatim_plugin* load_descriptor(const std::string& path);

// The absolute path of a file that is named from the folder in which a library really lies.
std::string path_beside(const std::string& library, const std::string& relative);

}  // namespace verbatim
