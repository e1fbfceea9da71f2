#include "cite/scales.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cite/context_cost.hpp"

namespace verbatim {
namespace {

// A side supports a place if less than one part in so many of it has changed.
constexpr std::size_t parts_of_support = 4;
// Each of these distances from the old place costs half an edit.
constexpr std::array<std::uint64_t, 4> costly_distances{2'000, 4'000, 10'000, 30'000};

}  // namespace

std::uint64_t Weighed::cost() const {
  const std::uint64_t edits = quote_cost + context_cost;
  // Where all is as it was, it does not matter how far it has moved.
  if (edits == 0) return 0;
  return edits +
         std::ranges::count_if(costly_distances, [&](auto step) { return distance > step; });
}

Weighed weigh_context(const Sought& sought, Slice canonical) {
  const ContextCost folded = context_cost(sought.prefix, sought.suffix, sought.folded.text(),
                                          sought.folded.from_canonical(canonical));
  const ContextCost written =
      context_cost(sought.written_prefix, sought.written_suffix, sought.text.text(), canonical);
  const auto supports = [](std::size_t cost, const std::string& side) {
    return parts_of_support * cost < std::min(side.size(), near_context);
  };
  return {.slice = canonical,
          .context_cost = folded.total() + written.total(),
          .distance = sought.citation.range
                          ? distance_from_old_place(sought.text, sought.citation, canonical)
                          : 0,
          .has_support = supports(folded.prefix.near, sought.prefix) ||
                         supports(folded.suffix.near, sought.suffix)};
}

Match Scales::match_at(Slice canonical) const {
  const std::string_view words = canonical.of(sought_.text.text());
  if (match_form(words, Match::exact) == sought_.exact) return Match::exact;
  return match_form(words, Match::folded) == sought_.quote ? Match::folded : Match::fuzzy;
}

void Scales::weigh(NearMatch found, std::uint64_t edits, std::optional<Match> if_intact) {
  const std::string_view text = sought_.text.text();
  const Slice near = sought_.text.unfolded(found.slice);
  if (near.size() == 0) return;
  const Slice slice = with_grown_words(text, sought_.citation, near);
  const std::uint64_t growth = length_in(OffsetUnit::codepoint, slice.of(text)) -
                               length_in(OffsetUnit::codepoint, near.of(text));

  Weighed weighed = weigh_context(sought_, slice);
  weighed.match = growth == 0 && if_intact ? *if_intact : match_at(slice);
  if (!weighed.is_intact()) weighed.errors = std::max<std::uint64_t>(found.errors + growth, 1);
  if (weighed.match != Match::exact) {
    weighed.quote_cost = edit_cost * std::max<std::uint64_t>(edits + growth, 1);
  }
  // Of two places that take as many edits, the one with the quote's own words is likelier.
  if (!weighed.is_intact() && sought_.citation.is_unique()) weighed.quote_cost += 1;
  const bool is_distinctive =
      weighed.is_intact() || max_errors_ || sought_.length >= distinctive_length;
  if (max_errors_ && weighed.errors > *max_errors_) return;
  if (!weighed.has_support && (has_intact_ || !is_distinctive)) return;

  all_.push_back(weighed);
  if (!best_ ||
      std::pair(weighed.cost(), weighed.distance) < std::pair(best_->cost(), best_->distance)) {
    best_ = weighed;
  }
}

}  // namespace verbatim
