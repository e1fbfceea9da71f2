// Backslash escapes and character references.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "markup/references.hpp"

namespace verbatim::markdown {

// The reference whose '&' is at `at`. Markdown is stricter than HTML: it needs the semicolon.
std::optional<markup::Reference> scan_reference(std::string_view text, std::size_t at);

// What a destination, a title or an info string stands for.
std::string unescape(std::string_view text);

}  // namespace verbatim::markdown
