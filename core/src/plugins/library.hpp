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

struct PluginLibrary {
  const verbatim_plugin* descriptor;  // The first.
  std::string folder;                 // Where it really lies, as an absolute path.
};

// Loads a shared library, once and for the life of the process. Throws a ContractFault that gives
// the cause.
const PluginLibrary& load_library(const std::string& path);

}  // namespace verbatim
