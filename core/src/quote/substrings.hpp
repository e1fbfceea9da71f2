// Searching and comparing strings, byte by byte.
#pragma once

#include <string_view>
#include <vector>

#include "text/slice.hpp"

namespace verbatim {

// Where `needle`, which is not empty, starts in `text`, overlaps included. Takes linear time.
std::vector<Slice> occurrences_of(std::string_view needle, std::string_view text);

// As std::string_view::find, but in linear time.
std::size_t find_text(std::string_view text, std::string_view needle, std::size_t from = 0);

// How many bytes two texts have in common at their starts, or at their ends.
std::size_t common_start(std::string_view a, std::string_view b);
std::size_t common_end(std::string_view a, std::string_view b);

}  // namespace verbatim
