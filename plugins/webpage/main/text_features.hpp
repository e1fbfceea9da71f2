// The features that a block has by its own text.
#pragma once

#include <span>
#include <string_view>

#include "webpage/main/features.hpp"
#include "webpage/main/layout.hpp"

namespace verbatim::webpage::main_content {

// Fills `text`, and all of `own` but `kind` and `path_weight`, for each block.
void describe_texts(std::string_view html, const Layout& layout, const Lexicon& lexicon,
                    std::span<Features> features);

// How much of a block is running text, in characters.
float prose_of(const Block& block);

}  // namespace verbatim::webpage::main_content
