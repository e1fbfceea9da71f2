// The names that sources are stored under, and where they are restored to.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace verbatim {

// An absolute path without links. The file need not exist.
std::string real_path(const std::string& path);

// The name of a file in the store: its absolute path, with links as the user wrote them.
std::string stored_name(const std::string& path);

// The same for a name such as "a.zip!/b", whose inner part is no path and stays as it is.
std::string stored_member_name(const std::string& name);

// A path below some folder for each name, no two alike and none inside another. Paths are taken
// from their common parent, and URLs as host and path. No step of a result is empty, "." or "..".
std::vector<std::string> restored_paths(const std::vector<std::string>& names);

// What the names below a folder start with.
inline std::string as_folder(const std::string& name) {
  return name.ends_with('/') ? name : name + '/';
}

// What stands between the name of a file, and the path of one that was unpacked from it.
constexpr std::string_view inside_mark = "!/";
// What the names of such files start with, if their outer file has no name.
constexpr const char* nameless_outer = "stdin";

}  // namespace verbatim
