#include "audit/quote_evidence.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "audit/clipping.hpp"
#include "audit/quote_conventions.hpp"
#include "claim/shortlist.hpp"
#include "quote/differences.hpp"
#include "quote/sentence.hpp"
#include "quote/word_edges.hpp"
#include "text/text_builder.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_citations = 20;
constexpr std::size_t most_occurrences_judged = 200;
// An altered quote differs from its source in no more than one of so many characters.
constexpr std::uint64_t characters_per_alteration = 3;

// The passage that a quote which is not in the text was most likely made from.
std::optional<Occurrence> find_nearest(CitableText& text, const LooseQuote& quote) {
  const std::string form = normalized(quote.words(), MatchLevel::folded);
  if (form.empty()) return std::nullopt;
  const std::vector<Occurrence> cut =
      text.loose().find(quote, {.partial_words = true, .hidden_negations = true});
  if (!cut.empty()) {
    return Occurrence{.slice = with_whole_words(text.text(), cut.front().slice), .errors = 1};
  }
  ApproximateMatcher approximate(
      form, length_in(OffsetUnit::codepoint, form) / characters_per_alteration);
  const std::vector<ApproximateMatch> found = approximate.find_in(
      text.normalized_text(MatchLevel::folded).text(), ApproximateMatcher::Take::best);
  if (found.empty()) return std::nullopt;
  const ApproximateMatch best = std::ranges::min(found, {}, &ApproximateMatch::errors);
  const Slice slice = with_whole_words(text.text(), text.unfolded(best.slice));
  if (slice.size() == 0) return std::nullopt;
  return Occurrence{.slice = widened_to_fit(quote.words(), text.text(), slice),
                    .errors = std::max<std::uint64_t>(best.errors, 1)};
}

bool is_closer(const SourceMatch& one, const SourceMatch& other) {
  const auto rank = [](const Citation& citation) {
    return std::tie(citation.match, citation.errors, citation.source);
  };
  return rank(one.citation) < rank(other.citation);
}

void keep_closer(std::optional<SourceMatch>& kept, std::optional<SourceMatch> other) {
  if (other && (!kept || is_closer(*other, *kept))) kept = std::move(other);
}

}  // namespace

QuoteEvidence::QuoteEvidence(AuditedSource& source, std::span<const Slice> regions,
                             const AnswerQuote& quote, OffsetUnit unit, bool needs_nearest) {
  CitableText& text = source.text();
  const auto match_at = [&](MatchLevel level, const Occurrence& occurrence) {
    const Slice slice = occurrence.slice;
    return SourceMatch{
        .citation =
            text.cite(text.in_context(slice), quality_of(level, occurrence), {.offset_unit = unit}),
        .sentence = std::string(sentences_around(text.text(), slice).of(text.text())),
        .bearings = source.bearings_of(slice)};
  };

  const LooseQuote loose = read_loosely(without_remarks_of_quoter(quote.text), Dots::are_ellipses);
  QuoteMatches found = find_with_conventions(text, quote.text);
  const bool may_hide_negation =
      found.occurrences.empty() && (loose.excerpts.size() > 1 || loose.starts_with_ellipsis);
  if (may_hide_negation) found.occurrences = text.loose().find(loose, {.hidden_negations = true});
  std::erase_if(found.occurrences,
                [&](const Occurrence& one) { return !touches(one.slice, regions); });
  found.occurrences.resize(std::min(found.occurrences.size(), most_occurrences_judged));
  for (const Occurrence& occurrence : found.occurrences) {
    std::optional<Difference> cut =
        what_is_clipped(text.reading().render(needs_for_clipping), occurrence, quote);
    if (!cut && may_hide_negation) {
      const Slice lead{sentences_around(text.text(), occurrence.slice).start,
                       occurrence.slice.start};
      cut = {Difference::Kind::negation, "...",
             std::string(trimmed(text.text(), lead).of(text.text()))};
    }
    if (!cut) {
      matches.push_back(match_at(found.level, occurrence));
      if (matches.size() == most_citations) break;
    } else if (!clipped) {
      clipped = match_at(found.level, occurrence);
      clipped->differences = {*cut};
    }
  }
  if (has_words() || !needs_nearest) return;
  const std::optional<Occurrence> near = find_nearest(text, loose);
  if (!near || !touches(near->slice, regions)) return;
  nearest = match_at(MatchLevel::fuzzy, *near);
  nearest->differences =
      differences_between(loose.words(), canonical_form(near->slice.of(text.text())));
}

SourceMatch* QuoteEvidence::best() {
  if (is_quoted()) return &matches.front();
  if (clipped) return &*clipped;
  return nearest ? &*nearest : nullptr;
}

void QuoteEvidence::join(QuoteEvidence other) {
  std::ranges::move(other.matches, std::back_inserter(matches));
  std::ranges::stable_sort(matches, is_closer);
  if (matches.size() > most_citations)
    matches.erase(matches.begin() + most_citations, matches.end());
  keep_closer(clipped, std::move(other.clipped));
  keep_closer(nearest, std::move(other.nearest));
}

}  // namespace verbatim
