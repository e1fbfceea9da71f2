// What it means for a quote to be in a text. `cite`, `audit`, `resolve` and `view` all ask here.
#pragma once

#include <string_view>
#include <vector>
#include <verbatim/cite.hpp>

#include "quote/searchable_text.hpp"

namespace verbatim {

struct QuoteMatches {
  MatchLevel level = MatchLevel::fuzzy;
  std::vector<Occurrence> occurrences = {};  // In order.
};

// The occurrences at the first level that has any. The quote is UTF-8, and not blank.
QuoteMatches find_quote(SearchableText& text, std::string_view quote, const CiteOptions& options);

// Throws a usage Error that begins with `name`, if the quote is blank or not UTF-8.
void check_quote(std::string_view quote, std::string_view name);

}  // namespace verbatim
