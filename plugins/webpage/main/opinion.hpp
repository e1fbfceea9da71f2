// The features that tell the second forest what the first one thought.
#pragma once

#include <span>

#include "webpage/main/survey.hpp"

namespace verbatim::webpage::main_content {

// Fills `opinion` for each block, from each block's chance of being main.
void describe_opinion(const Layout& layout, std::span<const float> chances, Survey& survey);

}  // namespace verbatim::webpage::main_content
