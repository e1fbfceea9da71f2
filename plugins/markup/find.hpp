#pragma once

#include <string_view>

#include "markup/span.hpp"

namespace verbatim::markup {

// The argument of a `-find` selector. Throws BadArgument if it is empty.
std::string_view find_pattern(const plugin::Items& items);

// Pushes an item "match" for each place within `span` where the source has `pattern` as written.
void push_matches(plugin::Items& items, std::string_view source, Span span,
                  std::string_view pattern);

}  // namespace verbatim::markup
