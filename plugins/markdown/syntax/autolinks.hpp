// Addresses that are links by themselves: in angle brackets, or bare as GFM has them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "markdown/node.hpp"

namespace verbatim::markdown {

struct Autolink {
  Span address;
  std::string_view implied_scheme;  // "mailto:", "http://" or nothing.
};

// The address after the '<' at `at`, if a '>' ends it.
std::optional<Autolink> scan_bracketed_autolink(std::string_view text, std::size_t at);

// A bare address is found by a byte inside it, at `at`: the ':' of "://", the last 'w' of "www." or
// the '@'. It starts no earlier than `from`. `open_delimiter` is that of the emphasis around it.
std::optional<Autolink> scan_bare_autolink(std::string_view text, std::size_t from, std::size_t at,
                                           char open_delimiter);

}  // namespace verbatim::markdown
