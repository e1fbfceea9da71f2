#include "cite/scales.hpp"

#include <algorithm>
#include <utility>

#include "cite/context_cost.hpp"

namespace verbatim {
namespace {

// A side supports a place if less than one part in so many of it has changed.
constexpr std::size_t parts_of_support = 4;

}  // namespace

Weighed weigh_context(const Sought& sought, Slice canonical) {
  const ContextCost folded = context_cost(sought.prefix, sought.suffix, sought.folded.text(),
                                          sought.folded.from_canonical(canonical));
  const ContextCost written =
      context_cost(sought.written_prefix, sought.written_suffix, sought.text.text(), canonical);
  const auto supports = [](std::size_t cost, const std::string& side) {
    return parts_of_support * cost < std::min(side.size(), near_context);
  };
  return {.slice = canonical,
          .context_cost = folded.prefix + folded.suffix + written.prefix + written.suffix,
          .distance = distance_from_old_place(sought.text, sought.citation, canonical),
          .has_support =
              supports(folded.prefix, sought.prefix) || supports(folded.suffix, sought.suffix)};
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
