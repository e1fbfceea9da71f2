// The top of the report: how much was confirmed, what failed, and which sources could not be read.
#pragma once

#include <span>
#include <string>

#include "audit/short_names.hpp"
#include "audit/tally.hpp"

namespace verbatim::report {

std::string summary_of(std::span<const Ruling> rulings, const Tally& tally,
                       const ShortNames& names);

}  // namespace verbatim::report
