#pragma once

#include <string>
#include <string_view>
#include <vector>
#include <verbatim/offsets.hpp>

#include "search/occurrences.hpp"

namespace verbatim {

// One line of a passage's text, with the places in it that match.
struct Snippet {
  Snippet(std::string_view text, const Occurrences& found, OffsetUnit unit);

  std::string line;
  std::vector<Range> highlights;
};

}  // namespace verbatim
