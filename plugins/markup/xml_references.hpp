#pragma once

#include <optional>
#include <string_view>

#include "markup/references.hpp"

namespace verbatim::xml {

// The predefined or numeric reference whose `&` is at `at`. Nothing for a faulty one, or for a name
// that only a DTD could define.
std::optional<markup::Reference> read_reference(std::string_view text, std::size_t at);

}  // namespace verbatim::xml
