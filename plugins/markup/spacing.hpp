#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "markup/ascii.hpp"

namespace verbatim::markup {

// Whether a text is only white space and the characters without ink that pad a layout.
constexpr bool is_spacing(std::string_view text) {
  constexpr auto fillers = std::to_array<std::string_view>(
      {"\u00A0", "\u00AD", "\u034F", "\u2002", "\u2003", "\u2007", "\u2009", "\u200A", "\u200B",
       "\u200C", "\u200D", "\u202F", "\u2060", "\u2800", "\u3000", "\uFEFF"});
  for (std::size_t at = skip_space(text, 0); at < text.size(); at = skip_space(text, at)) {
    const auto* filler = std::ranges::find_if(
        fillers, [&](std::string_view one) { return text.substr(at).starts_with(one); });
    if (filler == fillers.end()) return false;
    at += filler->size();
  }
  return true;
}

}  // namespace verbatim::markup
