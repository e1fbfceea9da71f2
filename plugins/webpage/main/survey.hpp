// The features that a page has before the model has an opinion.
#pragma once

#include <string_view>
#include <vector>

#include "webpage/main/features.hpp"
#include "webpage/main/layout.hpp"

namespace verbatim::webpage::main_content {

struct Survey {
  // For each block.
  std::vector<Features> features;
  std::vector<std::array<Index, 3>> boxes;  // The elements that Features::boxes describes.
  std::vector<Index> kin;                   // Equal for kin, and less than the number of elements.
  std::vector<bool> is_heading;
};

// The layout has at least one block.
Survey survey_page(std::string_view html, const Layout& layout, const Lexicon& lexicon);

}  // namespace verbatim::webpage::main_content
