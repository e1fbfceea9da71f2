#include "audit/quote_evidence.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "quote/differences.hpp"
#include "quote/find_quote.hpp"
#include "quote/sentence.hpp"
#include "quote/word_edges.hpp"
#include "text/text_builder.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_citations = 20;
// An altered quote differs from its source in no more than one of so many characters.
constexpr std::uint64_t characters_per_alteration = 3;

// The passage that a quote which is not in the text was most likely made from.
std::optional<Occurrence> find_nearest(CitableText& text, const LooseQuote& quote) {
  const std::string form = normalized(quote.words(), MatchLevel::folded);
  if (form.empty()) return std::nullopt;
  const std::vector<Occurrence> cut =
      text.loose().find(quote, {.partial_words = true, .hidden_negations = true});
  if (!cut.empty()) {
    Slice slice = with_whole_words(text.text(), cut.front().slice);
    if (quote.starts_with_ellipsis) slice.start = sentences_around(text.text(), slice).start;
    return Occurrence{.slice = slice, .errors = 1};
  }
  ApproximateMatcher approximate(
      form, length_in(OffsetUnit::codepoint, form) / characters_per_alteration);
  const std::vector<ApproximateMatch> found = approximate.find_in(
      text.normalized_text(MatchLevel::folded).text(), ApproximateMatcher::Take::best);
  if (found.empty()) return std::nullopt;
  const ApproximateMatch best = std::ranges::min(found, {}, &ApproximateMatch::errors);
  const Slice slice = with_whole_words(text.text(), text.unfolded(best.slice));
  if (slice.size() == 0) return std::nullopt;
  return Occurrence{.slice = slice, .errors = std::max<std::uint64_t>(best.errors, 1)};
}

bool is_closer(const SourceMatch& one, const SourceMatch& other) {
  const auto rank = [](const Citation& citation) {
    return std::tie(citation.match, citation.errors, citation.source);
  };
  return rank(one.citation) < rank(other.citation);
}

}  // namespace

QuoteEvidence::QuoteEvidence(CitableText& text, std::string_view quote, OffsetUnit unit,
                             bool needs_nearest) {
  const auto match_at = [&](MatchLevel level, const Occurrence& occurrence) {
    const Slice slice = occurrence.slice;
    return SourceMatch{
        text.cite(text.in_context(slice), quality_of(level, occurrence), {.offset_unit = unit}),
        std::string(sentences_around(text.text(), slice).of(text.text()))};
  };

  const auto [level, occurrences] = find_quote(text, quote, {});
  for (std::size_t i = 0; i < std::min(occurrences.size(), most_citations); ++i) {
    matches_.push_back(match_at(level, occurrences[i]));
  }
  if (is_quoted() || !needs_nearest) return;
  const LooseQuote loose = read_loosely(quote, Dots::are_ellipses);
  if (const std::optional<Occurrence> nearest = find_nearest(text, loose)) {
    nearest_ = match_at(MatchLevel::fuzzy, *nearest);
    nearest_->differences =
        differences_between(loose.words(), canonical_form(nearest->slice.of(text.text())));
  }
}

void QuoteEvidence::join(QuoteEvidence other) {
  std::ranges::move(other.matches_, std::back_inserter(matches_));
  std::ranges::stable_sort(matches_, is_closer);
  if (matches_.size() > most_citations) {
    matches_.erase(matches_.begin() + most_citations, matches_.end());
  }
  if (other.nearest_ && (!nearest_ || is_closer(*other.nearest_, *nearest_))) {
    nearest_ = std::move(other.nearest_);
  }
}

Verdict QuoteEvidence::verdict() const {
  if (is_quoted()) return Verdict::quoted;
  return nearest_ ? Verdict::altered : Verdict::not_found;
}

std::vector<SourceMatch> QuoteEvidence::matches() const {
  if (!is_quoted() && nearest_) return {*nearest_};
  return matches_;
}

}  // namespace verbatim
