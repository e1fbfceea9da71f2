#include "audit/evidence.hpp"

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

}  // namespace

bool Evidence::SourceMatch::operator<(const SourceMatch& other) const {
  return std::tie(rank, source) < std::tie(other.rank, other.source);
}

Evidence::Evidence(CitableText& text, std::string_view quote, OffsetUnit unit, bool needs_nearest) {
  const std::string& source = text.reading().source().name();
  const auto found = [&](MatchLevel match, const Occurrence& occurrence) {
    Record citation{{"source", source}};
    add_match(citation, text, match, occurrence, unit);
    text.add_citation(citation, text.in_context(occurrence.slice), {.offset_unit = unit});
    return SourceMatch{
        static_cast<std::uint64_t>(match) + occurrence.errors, source, std::move(citation),
        std::string(sentences_around(text.text(), occurrence.slice).of(text.text()))};
  };

  const auto [match, occurrences] = find_quote(text, quote, {});
  for (std::size_t i = 0; i < std::min(occurrences.size(), most_citations); ++i) {
    matches_.push_back(found(match, occurrences[i]));
  }
  if (is_quoted() || !needs_nearest) return;
  const LooseQuote loose = read_loosely(quote, Dots::are_ellipses);
  if (const std::optional<Occurrence> nearest = find_nearest(text, loose)) {
    nearest_ = found(MatchLevel::fuzzy, *nearest);
    nearest_->differences =
        differences_between(loose.words(), canonical_form(nearest->slice.of(text.text())));
  }
}

void Evidence::join(Evidence other) {
  std::ranges::move(other.matches_, std::back_inserter(matches_));
  std::stable_sort(matches_.begin(), matches_.end());
  if (matches_.size() > most_citations) {
    matches_.erase(matches_.begin() + most_citations, matches_.end());
  }
  if (other.nearest_ && (!nearest_ || *other.nearest_ < *nearest_)) {
    nearest_ = std::move(other.nearest_);
  }
}

void Evidence::add_verdict(Record& record) const {
  if (is_quoted()) {
    List citations;
    for (const SourceMatch& found : matches_) citations.emplace_back(found.citation);
    record.add("verdict", "quoted").add("sentence", matches_.front().sentence);
    record.add("citations", std::move(citations));
  } else if (nearest_) {
    record.add("verdict", "altered").add("differences", nearest_->differences);
    record.add("sentence", nearest_->sentence).add("nearest", nearest_->citation);
  } else {
    record.add("verdict", "not-found");
  }
}

}  // namespace verbatim
