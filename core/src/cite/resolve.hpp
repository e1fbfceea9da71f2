#pragma once

#include <verbatim/cite.hpp>

#include "cite/quotable_text.hpp"
#include "cite/saved_citation.hpp"

namespace verbatim {

// What Resolver::resolve answers for `record`, of which `citation` is the reading.
Record resolve_in(QuotableText& text, const std::string& name, const Record& record,
                  const SavedCitation& citation, const ResolveOptions& options);

}  // namespace verbatim
