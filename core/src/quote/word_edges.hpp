// The edge rule: a quote begins and ends where words and numbers do.
#pragma once

#include <string_view>
#include <vector>

#include "text/slice.hpp"

namespace verbatim {

// Whether a position cuts no word or number. Letters of scripts without spaces may be cut anywhere.
bool is_edge(std::string_view text, std::size_t at);

inline bool is_whole(std::string_view text, Slice slice) {
  return is_edge(text, slice.start) && is_edge(text, slice.end);
}

// With the rest of the words that it cuts, up to a bound.
Slice with_whole_words(std::string_view text, Slice slice);

// The words, numbers and punctuation marks in a stretch of canonical text.
std::vector<Slice> tokens_in(std::string_view text, Slice stretch);

}  // namespace verbatim
