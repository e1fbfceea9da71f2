// All that an audit has learnt from its sources so far.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>
#include <verbatim/error.hpp>

#include "answer/answer_parts.hpp"
#include "audit/claim_evidence.hpp"
#include "audit/quote_evidence.hpp"
#include "audit/short_names.hpp"

namespace verbatim {

// The evidence on one quote or claim, by where it is from.
template <class Kind>
struct SortedEvidence {
  Kind named;      // The sources and pages that the answer gives for it.
  Kind anywhere;   // Any of today's sources.
  Kind earlier;    // Versions that have been replaced or retired.
  Kind successor;  // What has replaced the best of those.
};

// What has become of a name in the answer.
struct NameStatus {
  bool exists = false;
  bool is_passed_on = false;  // It is a URL that a source gives, and so need not be one itself.
  std::optional<Error> problem = {};  // Why a source of that name has no text.
};

struct Dossier {
  explicit Dossier(const AnswerParts& parts)
      : quotes(parts.quotes.size()),
        claims(parts.claims.size()),
        names(parts.attributions.size()) {}

  std::vector<SortedEvidence<QuoteEvidence>> quotes;
  std::vector<SortedEvidence<ClaimEvidence>> claims;
  std::vector<NameStatus> names;            // For each attribution.
  std::map<std::string, Error> unreadable;  // By the name of the source.
  ShortNames sources;
};

}  // namespace verbatim
