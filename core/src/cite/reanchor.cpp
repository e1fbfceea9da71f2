// Chooses among the places that were weighed, and refuses an intact quote that is another copy.
#include "cite/reanchor.hpp"

#include <algorithm>
#include <utility>

#include "cite/candidates.hpp"

namespace verbatim {
namespace {

// Context that costs no more than this still stands.
constexpr std::uint64_t standing_cost = 2 * edit_cost;
// A place that is further from the old one needs its context to cost this much less.
constexpr std::uint64_t clear_lead = 4 * edit_cost;
constexpr std::uint64_t decisive_ratio = 8;

bool overlap(Slice one, Slice other) { return one.start <= other.end && other.start <= one.end; }

// The usual case: the quote and its context still stand together, letter for letter, and no other
// place can be the cited one.
std::optional<Anchor> find_untouched(QuotableText& text, const SavedCitation& citation) {
  const std::vector<Slice> places = occurrences_of(citation.with_context(), text.text());
  for (const Slice place : places) {
    const Slice slice{place.start + citation.prefix.size(), place.end - citation.suffix.size()};
    const bool is_sure = (places.size() == 1 && citation.is_unique()) ||
                         (citation.range && distance_from_old_place(text, citation, slice) == 0);
    if (!is_sure || text.graphemes().widened(slice) != slice ||
        with_grown_words(text.text(), citation, slice) != slice) {
      continue;
    }
    if (places.size() > 1 || place == slice) return Anchor{text.quotation(slice)};
    return Anchor{{slice, text.graphemes().widened(place)}};
  }
  return std::nullopt;
}

// The best place where both sides of the context stand, whatever is between them.
std::optional<Weighed> find_old_place(const Sought& sought) {
  std::optional<Weighed> best;
  for (const Slice slice : sought.between_contexts()) {
    const Weighed place = weigh_context(sought, sought.folded.to_canonical(slice));
    if (place.context_cost <= standing_cost &&
        (!best || std::pair(place.context_cost, place.distance) <
                      std::pair(best->context_cost, best->distance))) {
      best = place;
    }
  }
  return best;
}

// Whether nothing but its words says that an intact quote is the cited one, and they do not.
bool is_stray(const Sought& sought, const Scales& scales, const Weighed& best) {
  if (best.has_support || (sought.prefix.empty() && sought.suffix.empty())) return false;
  const bool has_twins = std::ranges::any_of(scales.all(), [&](const Weighed& other) {
    return other.is_intact() && other.slice != best.slice;
  });
  return sought.length < distinctive_length || has_twins || !sought.citation.is_unique();
}

// The best of the places that lie at `place`, if the quote is still like any.
std::optional<Weighed> best_at(const Scales& scales, Slice place) {
  std::optional<Weighed> best;
  for (const Weighed& other : scales.all()) {
    if (overlap(other.slice, place) && (!best || other.cost() < best->cost())) best = other;
  }
  return best;
}

// The best of the other places that may as well be the cited one. One that is much further from the
// old place is none, so position still tells apart the copies of a passage that repeats.
std::optional<Weighed> find_rival(const Scales& scales, const Weighed& best) {
  std::optional<Weighed> rival;
  for (const Weighed& other : scales.all()) {
    const bool is_edited_nearer = !other.is_intact() && other.distance < best.distance;
    const bool is_close = other.cost() <= best.cost() + (is_edited_nearer ? 2 : 1) * edit_cost;
    if (is_close && !overlap(other.slice, best.slice) &&
        other.distance <= decisive_ratio * best.distance &&
        (!rival || other.cost() < rival->cost())) {
      rival = other;
    }
  }
  return rival;
}

std::optional<Weighed> choose(const Sought& sought, const Scales& scales) {
  const std::optional<Weighed>& best = scales.best();
  if (!best || !best->is_intact()) return best;
  const std::optional<Weighed> old = find_old_place(sought);
  // Elsewhere, the same context may stand around other words, as it does in a list of like entries.
  const bool is_likelier = old && (old->distance < best->distance && !sought.citation.is_unique()
                                       ? old->context_cost <= best->context_cost
                                       : old->context_cost + clear_lead < best->context_cost);
  if (is_likelier && !overlap(old->slice, best->slice)) {
    // A unique passage that has left no trace, and stands elsewhere, was moved there.
    const bool has_moved = old->slice.size() == 0 && sought.length >= distinctive_length &&
                           sought.citation.is_unique();
    if (!has_moved) return best_at(scales, old->slice);
  }
  if (!sought.citation.is_unique()) {
    // Of two copies that are as likely, neither is vouched for.
    const std::optional<Weighed> rival = find_rival(scales, *best);
    if (rival) return rival->is_intact() ? std::nullopt : rival;
  }
  return is_stray(sought, scales, *best) ? std::nullopt : best;
}

}  // namespace

std::optional<Anchor> reanchor(QuotableText& text, const SavedCitation& citation,
                               std::optional<std::uint64_t> max_errors) {
  if (auto anchor = find_untouched(text, citation)) return anchor;
  const Sought sought(text, citation);
  Scales scales(sought, max_errors);
  weigh_candidates(sought, max_errors, scales);
  const std::optional<Weighed> chosen = choose(sought, scales);
  if (!chosen) return std::nullopt;
  return Anchor{text.quotation(chosen->slice), chosen->match, chosen->errors};
}

}  // namespace verbatim
