#pragma once

#include <verbatim/cite.hpp>

#include "citation/citable_text.hpp"
#include "resolve/saved_citation.hpp"

namespace verbatim {

// Where a citation stands, if the text is the cited one and agrees with all its selectors.
std::optional<QuoteInContext> verify(CitableText& text, const SavedCitation& citation);

// The words of a quote's sentence before and after it. They may be known only in part.
struct SentenceContext {
  std::string before;
  std::string after;
  bool has_start = true;
  bool has_end = true;
};
SentenceContext sentence_context_of(std::string_view text, Slice slice);

// What Resolver::resolve answers for `record`, of which `citation` is the reading. `cited` is its
// sentence as it was, if that is known better than from its prefix and suffix.
Record resolve_in(CitableText& text, const std::string& name, const Record& record,
                  const SavedCitation& citation, const ResolveOptions& options,
                  const std::optional<SentenceContext>& cited = {});

// The same if the file that it was cited from is gone, since that time.
Record lost_with_its_file(const std::string& name, const Record& record,
                          const SavedCitation& citation, const std::string& retired_at);

}  // namespace verbatim
