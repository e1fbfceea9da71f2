// Finds a cited quote again in a text that may have been edited.
#pragma once

#include <cstdint>
#include <optional>

#include "citation/citable_text.hpp"
#include "resolve/saved_citation.hpp"

namespace verbatim {

struct Anchor {
  QuoteInContext place;
  MatchQuality quality = {};
};

// The place whose words and context take the fewest edits to explain; of equals, the one nearest to
// the old position. So a quote that was edited where it stood wins over an intact copy elsewhere,
// and one that was replaced there is lost.
// Throws a decline if nothing was found and the search had to be given up.
std::optional<Anchor> reanchor(CitableText& text, const SavedCitation& citation,
                               std::optional<std::uint64_t> max_errors);

}  // namespace verbatim
