// How much of the text around a quote it takes to tell it from its other occurrences.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "text/slice.hpp"

namespace verbatim {

// For each occurrence, the bytes to take on either side. They ascend, and may overlap. Where the
// text repeats for longer than any context may be, the width is modest and only position tells.
std::vector<std::size_t> context_widths(std::string_view text, std::span<const Slice> occurrences);

// The same for one slice, among all the places where its text stands.
std::size_t context_width(std::string_view text, Slice slice);

}  // namespace verbatim
