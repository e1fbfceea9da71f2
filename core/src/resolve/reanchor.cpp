// Chooses among the candidates, and refuses an intact quote that is another copy.
#include "resolve/reanchor.hpp"

#include <algorithm>
#include <utility>

#include "quote/substrings.hpp"
#include "resolve/candidate_search.hpp"

namespace verbatim {
namespace {

// Context that costs no more than this still stands.
constexpr std::uint64_t intact_context_cost = 2 * edit_cost;
// A place that is further from the old one needs its context to cost this much less.
constexpr std::uint64_t clear_lead = 4 * edit_cost;
constexpr std::uint64_t decisive_ratio = 8;

bool overlap(Slice one, Slice other) { return one.start <= other.end && other.start <= one.end; }

// The usual case: the quote and its context still stand together, letter for letter, and no other
// place can be the cited one.
std::optional<Anchor> find_untouched(CitableText& text, const SavedCitation& citation) {
  const std::vector<Slice> places = occurrences_of(citation.with_context(), text.text());
  for (const Slice place : places) {
    const Slice slice{place.start + citation.prefix.size(), place.end - citation.suffix.size()};
    const bool is_sure = (places.size() == 1 && citation.is_unique()) ||
                         (citation.range && distance_from_old_place(text, citation, slice) == 0);
    if (!is_sure || text.graphemes().widened(slice) != slice ||
        with_grown_words(text.text(), citation, slice) != slice) {
      continue;
    }
    if (places.size() > 1 || place == slice) return Anchor{text.in_context(slice)};
    return Anchor{{slice, text.graphemes().widened(place)}};
  }
  return std::nullopt;
}

// The best place where both sides of the context stand, whatever is between them.
std::optional<AnchorCandidate> find_old_place(const AnchorQuery& query) {
  std::optional<AnchorCandidate> best;
  for (const Slice slice : query.between_contexts()) {
    const AnchorCandidate place = candidate_by_context(query, query.folded.to_canonical(slice));
    if (place.cost.context <= intact_context_cost &&
        (!best || std::pair(place.cost.context, place.cost.distance) <
                      std::pair(best->cost.context, best->cost.distance))) {
      best = place;
    }
  }
  return best;
}

// Whether nothing but its words says that an intact quote is the cited one, and they do not.
bool lacks_support(const AnchorQuery& query, const CandidateRanking& ranking,
                   const AnchorCandidate& best) {
  if (best.has_support || (query.prefix.empty() && query.suffix.empty())) return false;
  const bool has_twins = std::ranges::any_of(ranking.all(), [&](const AnchorCandidate& other) {
    return other.is_intact() && other.slice != best.slice;
  });
  return query.length < distinctive_length || has_twins || !query.citation.is_unique();
}

// The best of the places that lie at `place`, if the quote is still like any.
std::optional<AnchorCandidate> best_at(const CandidateRanking& ranking, Slice place) {
  std::optional<AnchorCandidate> best;
  for (const AnchorCandidate& other : ranking.all()) {
    if (overlap(other.slice, place) && (!best || other.cost.total() < best->cost.total()))
      best = other;
  }
  return best;
}

// The best of the other places that may as well be the cited one. One that is much further from the
// old place is none, so position still tells apart the copies of a passage that repeats.
std::optional<AnchorCandidate> find_rival(const CandidateRanking& ranking,
                                          const AnchorCandidate& best) {
  std::optional<AnchorCandidate> rival;
  for (const AnchorCandidate& other : ranking.all()) {
    const bool is_edited_nearer = !other.is_intact() && other.cost.distance < best.cost.distance;
    const bool is_close =
        other.cost.total() <= best.cost.total() + (is_edited_nearer ? 2 : 1) * edit_cost;
    if (is_close && !overlap(other.slice, best.slice) &&
        other.cost.distance <= decisive_ratio * best.cost.distance &&
        (!rival || other.cost.total() < rival->cost.total())) {
      rival = other;
    }
  }
  return rival;
}

std::optional<AnchorCandidate> choose(const AnchorQuery& query, const CandidateRanking& ranking) {
  const std::optional<AnchorCandidate>& best = ranking.best();
  if (!best || !best->is_intact()) return best;
  const std::optional<AnchorCandidate> old = find_old_place(query);
  // Elsewhere, the same context may stand around other words, as it does in a list of like entries.
  const bool is_likelier =
      old && (old->cost.distance < best->cost.distance && !query.citation.is_unique()
                  ? old->cost.context <= best->cost.context
                  : old->cost.context + clear_lead < best->cost.context);
  if (is_likelier && !overlap(old->slice, best->slice)) {
    // A unique passage that has left no trace, and stands elsewhere, was moved there.
    const bool has_moved =
        old->slice.size() == 0 && query.length >= distinctive_length && query.citation.is_unique();
    if (!has_moved) return best_at(ranking, old->slice);
  }
  if (!query.citation.is_unique()) {
    // Of two copies that are as likely, neither is vouched for.
    const std::optional<AnchorCandidate> rival = find_rival(ranking, *best);
    if (rival) return rival->is_intact() ? std::nullopt : rival;
  }
  return lacks_support(query, ranking, *best) ? std::nullopt : best;
}

}  // namespace

std::optional<Anchor> reanchor(CitableText& text, const SavedCitation& citation,
                               std::optional<std::uint64_t> max_errors) {
  if (auto anchor = find_untouched(text, citation)) return anchor;
  const AnchorQuery query(text, citation);
  CandidateRanking ranking(query, max_errors);
  find_candidates(query, max_errors, ranking);
  const std::optional<AnchorCandidate> chosen = choose(query, ranking);
  if (!chosen) return std::nullopt;
  return Anchor{text.in_context(chosen->slice), {chosen->match, chosen->errors}};
}

}  // namespace verbatim
