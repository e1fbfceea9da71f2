#pragma once

#include <verbatim/store.hpp>

#include "batch/path_filter.hpp"
#include "store/versions.hpp"

namespace verbatim {

// Says which versions a Selection means.
class VersionFilter {
 public:
  explicit VersionFilter(const Selection& selection);

  bool operator()(const Version& version) const;

 private:
  PathFilter filter_;
  std::vector<std::string> formats_;
  std::string folder_;  // The current one, with its last slash.
};

}  // namespace verbatim
