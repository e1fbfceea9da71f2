#include "resolve/candidate_ranking.hpp"

#include <algorithm>
#include <utility>

#include "resolve/context_cost.hpp"

namespace verbatim {
namespace {

// A side supports a place if less than one part in so many of it has changed.
constexpr std::size_t parts_of_support = 4;

}  // namespace

AnchorCandidate candidate_by_context(const AnchorQuery& query, Slice canonical) {
  const ContextCost folded = context_cost(query.prefix, query.suffix, query.folded.text(),
                                          query.folded.from_canonical(canonical));
  const ContextCost written =
      context_cost(query.written_prefix, query.written_suffix, query.text.text(), canonical);
  const auto supports = [](std::size_t cost, const std::string& side) {
    return parts_of_support * cost < std::min(side.size(), near_context);
  };
  MatchCost cost{.context = folded.total() + written.total()};
  if (query.citation.range) {
    cost.distance = distance_from_old_place(query.text, query.citation, canonical);
  }
  return {.slice = canonical,
          .cost = cost,
          .has_support = supports(folded.prefix.near, query.prefix) ||
                         supports(folded.suffix.near, query.suffix)};
}

MatchLevel CandidateRanking::match_at(Slice canonical) const {
  const std::string_view words = canonical.of(query_.text.text());
  if (normalized(words, MatchLevel::exact) == query_.exact) return MatchLevel::exact;
  return normalized(words, MatchLevel::folded) == query_.quote ? MatchLevel::folded
                                                               : MatchLevel::fuzzy;
}

void CandidateRanking::add(ApproximateMatch found, std::uint64_t edits,
                           std::optional<MatchLevel> if_intact) {
  const std::string_view text = query_.text.text();
  const Slice near = query_.text.unfolded(found.slice);
  if (near.size() == 0) return;
  const Slice slice = with_grown_words(text, query_.citation, near);
  const std::uint64_t growth = length_in(OffsetUnit::codepoint, slice.of(text)) -
                               length_in(OffsetUnit::codepoint, near.of(text));

  AnchorCandidate candidate = candidate_by_context(query_, slice);
  candidate.match = growth == 0 && if_intact ? *if_intact : match_at(slice);
  if (!candidate.is_intact()) candidate.errors = std::max<std::uint64_t>(found.errors + growth, 1);
  if (candidate.match != MatchLevel::exact) {
    candidate.cost.quote = edit_cost * std::max<std::uint64_t>(edits + growth, 1);
  }
  // Of two places that take as many edits, the one with the quote's own words is likelier.
  if (!candidate.is_intact() && query_.citation.is_unique()) candidate.cost.quote += 1;
  const bool is_distinctive =
      candidate.is_intact() || max_errors_ || query_.length >= distinctive_length;
  if (max_errors_ && candidate.errors > *max_errors_) return;
  if (!candidate.has_support && (has_intact_ || !is_distinctive)) return;

  all_.push_back(candidate);
  if (!best_ || std::pair(candidate.cost.total(), candidate.cost.distance) <
                    std::pair(best_->cost.total(), best_->cost.distance)) {
    best_ = candidate;
  }
}

}  // namespace verbatim
