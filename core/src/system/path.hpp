// Paths of files, and of the files inside those.
#pragma once

#include <string>
#include <string_view>

namespace verbatim {

// With links as they are written. Throws an Error if the current folder is gone.
std::string absolute_path(const std::string& path);

// An absolute path without links. The file need not exist.
std::string real_path(const std::string& path);

// What the paths below a folder start with.
inline std::string as_folder(const std::string& path) {
  return path.ends_with('/') ? path : path + '/';
}

// What stands between the name of a file, and the path of one that was unpacked from it.
constexpr std::string_view inside_mark = "!/";

}  // namespace verbatim
