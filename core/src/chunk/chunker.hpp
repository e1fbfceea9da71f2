// Cuts canonical text into slices of bounded size, at the best places that it has.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "structure/outline.hpp"

namespace verbatim {

struct CutRules {
  std::uint64_t max_chars = 1500;
  std::uint64_t overlap = 0;  // Less than `max_chars`.
  // If not, a slice holds text of one section only, and has the path of that text.
  bool joins_sections = true;
  bool only_main = false;

  [[nodiscard]] Needs needs() const { return {.blocks = Outline::blocks, .main = only_main}; }
};

// Is given a slice, and the texts of the headings in force at its start, the outermost first.
using TakeCut = std::function<void(Slice, const std::vector<std::string_view>& headings)>;

// Hands over the slices of the text in order. Only white space lies between them, and what is not
// main if that is left out. The rendition has what the rules need.
void cut_text(const Rendition& rendition, const CutRules& rules, const TakeCut& take);

}  // namespace verbatim
