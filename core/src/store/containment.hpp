// Which versions came out of which file. A member says so by its name, "outer!/inner", and the
// record of a web archive by the name of that archive, which need not be stored itself.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "store/versions.hpp"

namespace verbatim {

using TakeVersion = std::function<void(Version)>;

// The names of the files that a version came out of, the outermost first.
std::vector<std::string> outer_names(const Version& version);
// The same, as far as its name says.
std::vector<std::string> outer_names(const std::string& name);

// Those that came out of the file of this name, at any depth and at any time.
void each_version_inside(Database& database, const std::string& outer, const TakeVersion& take);
// Those of the files below a folder, and all that came out of them.
void each_version_below(Database& database, const std::string& folder, const TakeVersion& take);

}  // namespace verbatim
