#pragma once

#include <string>
#include <string_view>

#include "markdown/node.hpp"

namespace verbatim::markdown {

inline constexpr plugin::Limits no_limits{sizeof no_limits, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                          UINT64_MAX};

// The tree as HTML, laid out as in the examples of the CommonMark and GFM specifications.
std::string to_html(std::string_view source, Dialect dialect);

}  // namespace verbatim::markdown
