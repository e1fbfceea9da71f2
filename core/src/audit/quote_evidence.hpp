// What the sources that have been read so far say about one quote.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "answer/quotes.hpp"
#include "audit/audited_source.hpp"
#include "audit/verdict.hpp"

namespace verbatim {

struct QuoteEvidence {
  QuoteEvidence() = default;
  // From some regions of one source. It looks for what is nearest only if it `needs_nearest`.
  QuoteEvidence(AuditedSource& source, std::span<const Slice> regions, const AnswerQuote& quote,
                OffsetUnit unit, bool needs_nearest);

  // The order in which sources are joined does not matter.
  void join(QuoteEvidence other);

  // The one passage that a report would show, or null.
  SourceMatch* best();

  [[nodiscard]] bool is_quoted() const { return !matches.empty(); }
  [[nodiscard]] bool has_words() const { return is_quoted() || clipped; }

  std::vector<SourceMatch> matches;  // The closest first.
  std::optional<SourceMatch> clipped;
  std::optional<SourceMatch> nearest;
};

}  // namespace verbatim
