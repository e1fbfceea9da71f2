#include "plugins/library.hpp"

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <algorithm>
#include <boost/dll/shared_library.hpp>
#include <boost/filesystem/operations.hpp>
#include <cstdio>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "records/faults.hpp"
#include "system/loading.hpp"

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

// The loader maps a library without looking at its length, and then dies of SIGBUS on the part
// that is missing. Every other defect is left to the loader, which names it.
bool is_cut_short(const std::string& path, std::uint64_t size) {
  // Not an ifstream, whose locale would add to the start-up time of every command.
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "rbe"), &std::fclose);
  const auto read = [&](void* into, std::size_t bytes, std::uint64_t offset) {
    return file && ::pread(::fileno(file.get()), into, bytes, static_cast<off_t>(offset)) ==
                       static_cast<ssize_t>(bytes);
  };
  ElfW(Ehdr) library{};
  using ProgramHeader = ElfW(Phdr);
  if (!read(&library, sizeof library, 0) || std::memcmp(library.e_ident, ELFMAG, SELFMAG) != 0 ||
      library.e_phentsize != sizeof(ProgramHeader)) {
    return false;
  }
  std::vector<ProgramHeader> segments(library.e_phnum);
  if (!read(segments.data(), segments.size() * sizeof(ProgramHeader), library.e_phoff)) return true;
  return std::ranges::any_of(segments, [&](const ProgramHeader& segment) {
    return segment.p_type == PT_LOAD && segment.p_offset + segment.p_filesz > size;
  });
}

void check_file(const std::string& path) {
  boost::system::error_code error;
  const boost::filesystem::file_status status = boost::filesystem::status(path, error);
  if (error) throw ContractFault("it cannot be loaded as a library: " + error.message());
  if (!is_regular_file(status)) {
    throw ContractFault("it cannot be loaded as a library: it is not a regular file");
  }
  if (is_cut_short(path, boost::filesystem::file_size(path, error))) {
    throw ContractFault("it cannot be loaded as a library: the file is cut short");
  }
}

const verbatim_plugin* load_descriptor(const std::string& absolute) {
  namespace dll = boost::dll;
  // Lazy binding would turn an undefined symbol into a crash in the middle of a batch.
  constexpr auto mode = static_cast<dll::load_mode::type>(RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
  check_file(absolute);
  dll::shared_library library;
  try {
    library.load(absolute, mode);
  } catch (const std::exception& error) {
    check_room_for_library();
    throw ContractFault("it cannot be loaded as a library: " +
                        loader_message(error.what(), absolute));
  }
  if (!library.has(entry_point)) {
    throw ContractFault(std::string("it has no entry point: it does not export ") + entry_point);
  }
  return library.get<decltype(verbatim_plugin_entry)>(entry_point)(VERBATIM_ABI_VERSION);
}

std::string folder_of(const std::string& absolute) {
  namespace fs = boost::filesystem;
  boost::system::error_code ignored;  // It has just been loaded.
  const fs::path file =
      fs::is_symlink(absolute, ignored) ? fs::canonical(absolute, ignored) : absolute;
  return file.parent_path().string();
}

}  // namespace

std::vector<PluginFile> formats_named_by(const std::string& path) {
  const std::string ids = boost::filesystem::path(path).stem().string();
  std::vector<PluginFile> formats;
  for (std::size_t start = 0, end = 0; start <= ids.size(); start = end + 1) {
    end = std::min(ids.find('+', start), ids.size());
    formats.push_back({ids.substr(start, end - start), path});
  }
  return formats;
}

const PluginLibrary& load_library(const std::string& path) {
  static std::mutex loading;
  static std::map<std::string, PluginLibrary> loaded;
  // A bare name would be looked for elsewhere.
  const std::string absolute =
      path.starts_with('/') ? path : boost::filesystem::absolute(path).string();
  const std::lock_guard lock(loading);
  const auto known = loaded.find(absolute);
  if (known != loaded.end()) return known->second;
  return loaded[absolute] = {load_descriptor(absolute), folder_of(absolute)};
}

}  // namespace verbatim
