// Which stored names and versions a Selection or a Scope means.
#pragma once

#include <optional>
#include <verbatim/store.hpp>

#include "batch/path_filter.hpp"
#include "store/versions.hpp"

namespace verbatim {

// A name below the current folder is matched from there.
class NameFilter {
 public:
  explicit NameFilter(const Selection& selection);
  // Whoever starts a server may not choose its folder. So here an excluded folder or an absolute
  // pattern also holds if it lies above the current folder.
  explicit NameFilter(const Scope& scope);

  // `archive` is the web archive that the name came from, if any. It takes its records along, as
  // other archives take their members.
  [[nodiscard]] bool takes(std::string_view name, std::string_view archive) const;

 private:
  [[nodiscard]] bool includes(std::string_view name) const;
  [[nodiscard]] bool excludes(std::string_view name) const;
  [[nodiscard]] std::string_view from_here(std::string_view name) const;

  PathFilter included_;
  PathFilter not_excluded_;
  std::optional<PathFilter> included_from_root_;
  std::optional<PathFilter> not_excluded_from_root_;
  std::string folder_;  // The current one, with its last slash.
};

class VersionFilter {
 public:
  explicit VersionFilter(const Selection& selection)
      : names_(selection), formats_(selection.formats) {}

  bool operator()(const Version& version) const;

 private:
  NameFilter names_;
  std::vector<std::string> formats_;
};

}  // namespace verbatim
