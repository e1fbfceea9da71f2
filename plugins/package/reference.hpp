// How one member of a package names another: by a relative URL.
#pragma once

#include <string_view>

#include "package/archive.hpp"

namespace verbatim::package {

// The member that the URL `reference` means when it stands in the member `base`, or null.
const Member* find_target(const Archive& archive, std::string_view base,
                          std::string_view reference);

// Up to and with the last slash or backslash of a member's name.
std::string_view folder_of(std::string_view name);

}  // namespace verbatim::package
