// What stands beside a quote or claim in the report: its verdict, the reason, and the evidence.
#pragma once

#include <string>
#include <vector>

#include "audit/report/passage.hpp"

namespace verbatim::report {

// The passages that its card shows: that of an earlier version, and then today's, the best first.
std::vector<const SourceMatch*> shown_for(const Ruling& ruling);

std::string card_of(const Ruling& ruling, std::size_t number, const Sources& sources);

}  // namespace verbatim::report
