// What the sources that have been read so far say about one claim.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "audit/audited_source.hpp"
#include "audit/verdict.hpp"
#include "figure/likeness.hpp"

namespace verbatim {

// A figure of the claim, in a source.
struct Sighting {
  std::size_t figure;
  Likeness likeness;
  Citation citation;
  std::size_t words_in_common;  // Between the claim and the statement that has it.
};

struct Evidence {
  Statement statement;
  SourceMatch match;
  std::vector<Sighting> sightings = {};
};

// How much a source has to do with a claim. No two sources have the same.
struct Relevance {
  bool has_match = false;
  double score = 0;
  std::string source = {};

  [[nodiscard]] bool is_above(const Relevance& other) const;
};

struct SourceEvidence {
  Relevance relevance;
  std::vector<Evidence> all = {};  // The best first.
};

// Nothing if the source has nothing, or if its relevance `is_wanted` no more: citations take work.
std::optional<SourceEvidence> gather_evidence(
    AuditedSource& source, std::span<const Slice> regions, const ClaimTerms& terms,
    std::size_t claim, bool is_named, const Judge& judge, OffsetUnit unit,
    const std::function<bool(const Relevance&)>& is_wanted);

// Pictures take long to make, so only the best evidence gets them.
void illustrate(SourceEvidence& found, AuditedSource& source);

// Keeps the few sources that are the most relevant, whatever the order in which they come. Only the
// first keeps its pictures.
class ClaimEvidence {
 public:
  [[nodiscard]] bool would_keep(const Relevance& relevance) const;
  [[nodiscard]] bool would_lead(const Relevance& relevance) const;
  void add(SourceEvidence found);

  [[nodiscard]] bool has_match() const {
    return !sources_.empty() && sources_.front().relevance.has_match;
  }
  // Of the sources that are not far behind the first. The best comes first.
  [[nodiscard]] std::vector<const Evidence*> evidence() const;
  // The closest, or null.
  [[nodiscard]] const Sighting* sighting_of(std::size_t figure) const;

 private:
  [[nodiscard]] bool is_close_to_first(const SourceEvidence& source) const;

  std::vector<SourceEvidence> sources_;
};

}  // namespace verbatim
