// A short look ahead, for the few elements whose text decides what is written before it.
#pragma once

#include <string>
#include <string_view>

#include "markup/span.hpp"

namespace verbatim::markup {

struct Glimpse {
  std::string text;  // Decoded. It is cut short, past `longest_script` bytes, unless `is_whole`.
  std::size_t pieces = 0;  // How many text nodes have more than white space.
  bool is_whole = false;
  std::string following;  // The first few characters after the element, on the same line.
};

// Of the element that starts with `start_tag`. Its cost is bounded, whatever follows.
Glimpse glimpse(std::string_view source, Span start_tag);

}  // namespace verbatim::markup
