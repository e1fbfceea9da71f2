// What may be Markdown in a quote.
#pragma once

#include <string_view>
#include <vector>

#include "quote/loose_quote.hpp"

namespace verbatim {

// The whole quote, cut into its words and its marks. No two pieces of words are neighbours.
std::vector<Excerpt::Piece> find_marks(std::string_view quote);

}  // namespace verbatim
