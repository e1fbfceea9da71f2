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

std::string_view from_root(std::string_view name) {
  return name.substr(name.starts_with('/') ? 1 : 0);
}

constexpr auto anywhere = PathFilter::Start::in_any_folder;

}  // namespace

NameFilter::NameFilter(const Selection& selection)
    : included_(from_folder(selection.include), {}, anywhere),
      not_excluded_({}, from_folder(selection.exclude), anywhere),
      folder_(included_.takes_all() && not_excluded_.takes_all() ? "/"
                                                                 : as_folder(stored_name("."))) {}

NameFilter::NameFilter(const Scope& scope) : NameFilter(Selection{scope.include, scope.exclude}) {
  not_excluded_from_root_ = PathFilter({}, scope.exclude, anywhere);
  std::vector<std::string> absolute = scope.include;
  std::erase_if(absolute, [](const std::string& pattern) {
    return !pattern.starts_with('/') && !pattern.starts_with('!');
  });
  if (!absolute.empty()) included_from_root_ = PathFilter(absolute, {}, anywhere);
}

std::string_view NameFilter::from_here(std::string_view name) const {
  return name.starts_with(folder_) ? name.substr(folder_.size()) : from_root(name);
}

bool NameFilter::includes(std::string_view name) const {
  return included_.takes_file(from_here(name)) ||
         (included_from_root_ && included_from_root_->takes_file(from_root(name)));
}

bool NameFilter::excludes(std::string_view name) const {
  return !not_excluded_.takes_file(from_here(name)) ||
         (not_excluded_from_root_ && !not_excluded_from_root_->takes_file(from_root(name)));
}

bool NameFilter::takes(std::string_view name, std::string_view archive) const {
  if (excludes(name)) return false;
  if (archive.empty()) return includes(name);
  return !excludes(archive) && (includes(name) || includes(archive));
}

bool VersionFilter::operator()(const Version& version) const {
  if (!formats_.empty() && std::ranges::count(formats_, version.format) == 0) return false;
  return names_.takes(version.name, version.provenance.archive);
}

}  // namespace verbatim
