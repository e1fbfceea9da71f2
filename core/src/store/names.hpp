// The names that sources are stored under, and where they are restored to.
#pragma once

#include <string>
#include <vector>

#include "system/path.hpp"

namespace verbatim {

// The name of a file in the store: its absolute path, with links as the user wrote them.
std::string stored_name(const std::string& path);

// The same for a name such as "a.zip!/b", whose inner part is no path and stays as it is.
std::string stored_member_name(const std::string& name);

// A path below some folder for each name, no two alike and none inside another. Paths are taken
// from their common parent, and URLs as host and path. No step of a result is empty, "." or "..".
std::vector<std::string> restored_paths(const std::vector<std::string>& names);

// What the names of unpacked files start with, if their outer file has no name.
constexpr const char* nameless_outer = "stdin";

}  // namespace verbatim
