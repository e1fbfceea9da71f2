// What it means for a quote to be in a text. `cite`, `audit`, `resolve` and `view` all ask here.
#pragma once

#include <string_view>
#include <vector>
#include <verbatim/cite.hpp>

#include "cite/quotable_text.hpp"

namespace verbatim {

struct Finding {
  Match match = Match::fuzzy;
  std::vector<Occurrence> occurrences = {};  // In order.
};

// The occurrences at the first level that has any. The quote is UTF-8, and not blank.
Finding find_quote(QuotableText& text, std::string_view quote, const CiteOptions& options);

// Adds `match`, and `errors` or `omitted` if the occurrence has those.
void add_match(Record& record, QuotableText& text, Match match, const Occurrence& occurrence,
               OffsetUnit unit);

// Hands over the citation of each occurrence, which starts with the fields of `head`.
void cite_finding(QuotableText& text, const Finding& finding, const Record& head,
                  const RecordOptions& options, const std::function<void(Record)>& take);

// Throws a usage Error that begins with `name`, if the quote is blank or not UTF-8.
void check_quote(std::string_view quote, std::string_view name);

}  // namespace verbatim
