#include "plugins/library.hpp"

#include <dlfcn.h>

#include <boost/dll/shared_library.hpp>
#include <boost/filesystem/operations.hpp>

#include "text/text_builder.hpp"

namespace verbatim {
namespace {

constexpr const char* entry_point = "verbatim_plugin_entry";

// The loader's own words, from "... (dlerror: <path>: <words>): <error code>".
std::string loader_message(std::string what, const std::string& path) {
  constexpr std::string_view marker = "(dlerror: ";
  const std::size_t start = what.find(marker);
  if (start == std::string::npos) return what;
  what.erase(0, start + marker.size());
  if (what.starts_with(path + ": ")) what.erase(0, path.size() + 2);
  return what.substr(0, what.rfind("): "));
}

}  // namespace

const verbatim_plugin* load_descriptor(const std::string& path) {
  namespace dll = boost::dll;
  // A bare name would be looked for elsewhere, and lazy binding would turn an undefined symbol
  // into a crash in the middle of a batch.
  const std::string absolute = boost::filesystem::absolute(path).string();
  constexpr auto mode = static_cast<dll::load_mode::type>(RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
  dll::shared_library library;
  try {
    library.load(absolute, mode);
  } catch (const std::exception& error) {
    throw ContractFault("it cannot be loaded as a library: " +
                        loader_message(error.what(), absolute));
  }
  if (!library.has(entry_point)) {
    throw ContractFault(std::string("it has no entry point: it does not export ") + entry_point);
  }
  return library.get<decltype(verbatim_plugin_entry)>(entry_point)(VERBATIM_ABI_VERSION);
}

}  // namespace verbatim
