// What the sources that have been read so far say about one quote.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "audit/verdict.hpp"
#include "citation/citable_text.hpp"

namespace verbatim {

class QuoteEvidence {
 public:
  QuoteEvidence() = default;
  // From one source. It looks for what is nearest only if it `needs_nearest`.
  QuoteEvidence(CitableText& text, std::string_view quote, OffsetUnit unit, bool needs_nearest);

  // The order in which sources are joined does not matter.
  void join(QuoteEvidence other);

  [[nodiscard]] bool is_quoted() const { return !matches_.empty(); }
  [[nodiscard]] Verdict verdict() const;
  // Those that the verdict rests on.
  [[nodiscard]] std::vector<SourceMatch> matches() const;

 private:
  std::vector<SourceMatch> matches_;
  std::optional<SourceMatch> nearest_;
};

}  // namespace verbatim
