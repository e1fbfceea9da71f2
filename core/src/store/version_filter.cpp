#include "store/version_filter.hpp"

#include <algorithm>

#include "store/names.hpp"

namespace verbatim {
namespace {

// A pattern that is a whole path below the current folder is cut as the names are.
std::vector<std::string> from_folder(std::vector<std::string> patterns) {
  for (std::string& pattern : patterns) {
    if (!pattern.starts_with('/')) continue;
    const std::string folder = as_folder(stored_name("."));
    if (pattern.starts_with(folder)) {
      pattern = pattern == folder ? "**" : pattern.substr(folder.size() - 1);
    }
  }
  return patterns;
}

}  // namespace

VersionFilter::VersionFilter(const Selection& selection)
    : filter_(from_folder(selection.include), from_folder(selection.exclude),
              PathFilter::Start::in_any_folder),
      formats_(selection.formats),
      folder_(filter_.takes_all() ? "/" : as_folder(stored_name("."))) {}

bool VersionFilter::operator()(const Version& version) const {
  if (!formats_.empty() && std::ranges::count(formats_, version.format) == 0) return false;
  std::string_view name = version.name;
  name.remove_prefix(name.starts_with(folder_) ? folder_.size() : name.starts_with('/') ? 1 : 0);
  return filter_.takes_file(name);
}

}  // namespace verbatim
