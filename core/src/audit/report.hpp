#pragma once

#include <span>
#include <string>
#include <string_view>

#include "audit/verdict.hpp"

namespace verbatim {

// A web page with no script, which loads nothing. The verdicts are in the order of the answer.
std::string report_page(std::string_view answer, std::span<const QuoteVerdict> verdicts);

}  // namespace verbatim
