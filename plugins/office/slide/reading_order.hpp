// The order in which a person reads boxes that lie freely on a page.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "office/slide/geometry.hpp"

namespace verbatim::office::slide {

// A shape or a group. A group stands straight before its members, which end before `after`.
struct Item {
  Box box;
  std::size_t after;
  bool is_figure = false;  // All that it says is a number, such as "35" or "$4M".
};

// The positions in `items` of all that are no groups: from top to bottom, and from left to right
// where they stand side by side. Every coordinate must be finite.
std::vector<std::size_t> reading_order(std::span<const Item> items);

}  // namespace verbatim::office::slide
