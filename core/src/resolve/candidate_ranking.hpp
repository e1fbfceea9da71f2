// Scores the places where a cited quote may be now, and keeps the best.
#pragma once

#include <optional>
#include <vector>

#include "resolve/anchor_query.hpp"
#include "resolve/match_cost.hpp"

namespace verbatim {

// A place, and what it takes to explain it as the cited one.
struct AnchorCandidate {
  Slice slice;  // Canonical.
  MatchLevel match = MatchLevel::fuzzy;
  std::uint64_t errors = 0;
  MatchCost cost = {};
  bool has_support = false;  // The context on one side or the other is much as it was.

  [[nodiscard]] bool is_intact() const { return match != MatchLevel::fuzzy; }
};

// A quote with fewer characters resembles too much to be known on its own evidence.
constexpr std::uint64_t distinctive_length = 20;

// A place by its context alone, whatever stands there.
AnchorCandidate candidate_by_context(const AnchorQuery& query, Slice canonical);

class CandidateRanking {
 public:
  CandidateRanking(const AnchorQuery& query, std::optional<std::uint64_t> max_errors)
      : query_(query), max_errors_(max_errors) {}

  // `edits` is what its errors count for. `if_intact` is the match, if that is known to be loose.
  void add(ApproximateMatch found, std::uint64_t edits, std::optional<MatchLevel> if_intact = {});
  // From now on, a place needs its context to speak for it if the words stand intact at another.
  void close_intact() { has_intact_ = best_ && best_->is_intact(); }

  [[nodiscard]] bool has_intact() const { return has_intact_; }
  [[nodiscard]] const std::optional<AnchorCandidate>& best() const { return best_; }
  [[nodiscard]] const std::vector<AnchorCandidate>& all() const { return all_; }

 private:
  [[nodiscard]] MatchLevel match_at(Slice canonical) const;

  const AnchorQuery& query_;
  std::optional<std::uint64_t> max_errors_;
  bool has_intact_ = false;
  std::vector<AnchorCandidate> all_;
  std::optional<AnchorCandidate> best_;
};

}  // namespace verbatim
