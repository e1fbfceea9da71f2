#include "store/containment.hpp"

#include <sys/stat.h>

#include "store/names.hpp"

namespace verbatim {
namespace {

// So a folder whose name ends in "!" is told from an archive.
bool is_folder_on_disk(const std::string& name) {
  struct stat file {};
  return name.starts_with('/') && stat(name.c_str(), &file) == 0 && S_ISDIR(file.st_mode);
}

}  // namespace

std::vector<std::string> outer_names(const std::string& name) {
  std::vector<std::string> names;
  for (std::size_t end = 0; (end = name.find(inside_mark, end + 1)) != name.npos;) {
    if (!is_folder_on_disk(name.substr(0, end + 1))) names.push_back(name.substr(0, end));
  }
  return names;
}

std::vector<std::string> outer_names(const Version& version) {
  if (!version.is_record()) return outer_names(version.name);
  std::vector<std::string> names = outer_names(version.provenance.archive);
  names.push_back(version.provenance.archive);
  return names;
}

void each_version_inside(Database& database, const std::string& outer, const TakeVersion& take) {
  each_record_between(database, outer, outer + '\0', take);
  const std::string folder = outer + inside_mark.front();
  if (!is_folder_on_disk(folder)) each_version_below(database, folder, take);
}

void each_version_below(Database& database, const std::string& folder, const TakeVersion& take) {
  const std::string start = as_folder(folder);
  each_version_from(database, start, [&](Version version) {
    if (!version.name.starts_with(start)) return false;
    if (!version.is_record()) take(std::move(version));
    return true;
  });
  std::string end = start;
  ++end.back();
  each_record_between(database, start, end, take);
}

}  // namespace verbatim
