// The view page's data on the text: its tables, headings, main content, pages and places.
#pragma once

#include <cstdint>

#include "document/reading.hpp"
#include "structure/outline.hpp"
#include "structure/table.hpp"

namespace verbatim {

constexpr Needs needs_of_text_data{.blocks = Outline::blocks | Table::blocks, .main = true};

// The page's script counts in UTF-16, so every position is given to it that way.
std::uint64_t position_of(Reading& reading, std::size_t byte);
// [start, end]
List stretch_of(Reading& reading, Slice slice);

void add_text_data(Record& data, Reading& reading);

}  // namespace verbatim
