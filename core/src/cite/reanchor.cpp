// Chooses among the places that were weighed, and refuses an intact quote that is another copy.
#include "cite/reanchor.hpp"

#include <algorithm>
#include <utility>

#include "cite/candidates.hpp"

namespace verbatim {
namespace {

// A citation has more context than this on one side only if its quote had twins.
constexpr std::uint64_t context_of_unique_quote = 48;
// Context that costs no more than this still stands.
constexpr std::uint64_t standing_cost = 2 * edit_cost;
// What has taken a quote's place is looked for up to so many bytes more than twice its length.
constexpr std::size_t replacement_slack = 200;

bool had_twins(const SavedCitation& citation) {
  return std::max(length_in(OffsetUnit::codepoint, citation.prefix),
                  length_in(OffsetUnit::codepoint, citation.suffix)) > context_of_unique_quote;
}

bool overlap(Slice one, Slice other) { return one.start <= other.end && other.start <= one.end; }

// The usual case: the quote and its context still stand together, letter for letter, and no other
// place can be the cited one.
std::optional<Anchor> find_untouched(QuotableText& text, const SavedCitation& citation) {
  const std::vector<Slice> places = occurrences_of(citation.with_context(), text.text());
  for (const Slice place : places) {
    const Slice slice{place.start + citation.prefix.size(), place.end - citation.suffix.size()};
    const bool is_sure = (places.size() == 1 && !had_twins(citation)) ||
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
  if (sought.prefix.empty() && sought.suffix.empty()) return std::nullopt;
  std::vector<std::size_t> ends = sought.ends_before_suffix();
  std::ranges::sort(ends);
  std::optional<Weighed> best;
  for (const std::size_t start : sought.starts_after_prefix()) {
    // With nothing between them, the space that they share comes before the start.
    const auto end = std::ranges::lower_bound(ends, sought.before(start).size());
    if (end == ends.end() || *end > start + 2 * sought.quote.size() + replacement_slack) continue;
    const Weighed place =
        weigh_context(sought, sought.folded.to_canonical({start, std::max(start, *end)}));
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
  return sought.length < distinctive_length || has_twins || had_twins(sought.citation);
}

// The best of the places that lie at `place`, if the quote is still like any.
std::optional<Weighed> best_at(const Scales& scales, Slice place) {
  std::optional<Weighed> best;
  for (const Weighed& other : scales.all()) {
    if (overlap(other.slice, place) && (!best || other.cost() < best->cost())) best = other;
  }
  return best;
}

std::optional<Weighed> choose(const Sought& sought, const Scales& scales) {
  const std::optional<Weighed>& best = scales.best();
  if (!best || !best->is_intact()) return best;
  const std::optional<Weighed> old = find_old_place(sought);
  if (old && !overlap(old->slice, best->slice) &&
      std::pair(old->context_cost, old->distance) < std::pair(best->context_cost, best->distance)) {
    // A unique passage that has left no trace, and stands elsewhere, was moved there.
    const bool has_moved = old->slice.size() == 0 && sought.length >= distinctive_length &&
                           !had_twins(sought.citation);
    if (!has_moved) return best_at(scales, old->slice);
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
