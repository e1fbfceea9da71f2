#pragma once

#include "resolve/candidate_ranking.hpp"

namespace verbatim {

// Adds to the ranking the places where a quote may be now, the quickest to find first, until one
// explains it. Throws a decline if there is none and the search had to be given up.
void find_candidates(const AnchorQuery& query, std::optional<std::uint64_t> max_errors,
                     CandidateRanking& ranking);

}  // namespace verbatim
