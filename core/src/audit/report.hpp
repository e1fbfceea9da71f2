#pragma once

#include <span>
#include <string>
#include <verbatim/record.hpp>

#include "audit/answer.hpp"

namespace verbatim {

// A web page with no script, which loads nothing. There is a verdict for each quote.
std::string report_page(std::string_view answer, std::span<const AnswerQuote> quotes,
                        std::span<const Record> verdicts);

}  // namespace verbatim
