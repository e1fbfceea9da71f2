// The audit report: the answer as it was written, with the evidence beside it.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "audit/short_names.hpp"
#include "audit/tally.hpp"

namespace verbatim {

// A web page with no script, which loads nothing. The rulings are in the order of the answer.
std::string report_page(std::string_view answer, std::span<const Ruling> rulings,
                        const Tally& tally, const ShortNames& names);

}  // namespace verbatim
