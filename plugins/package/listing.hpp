// The names in a container, for detectors. They run on every source, so this needs no library and
// inflates nothing. The names are only a sign of the format: Archive judges whether it is sound.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace verbatim::package {

constexpr bool starts_as_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

// OLE's compound file: the container of legacy Office files, and of later ones with a password.
constexpr bool starts_as_compound_file(std::string_view bytes) {
  return bytes.starts_with("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");
}

// The names of a ZIP file's members, or nothing if it has no directory.
std::optional<std::vector<std::string_view>> list_zip(std::string_view bytes);

// The names at the top level of a compound file, with '?' for what is not ASCII.
std::vector<std::string> list_compound_file(std::string_view bytes);

}  // namespace verbatim::package
