#include "audit/evidence.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "cite/differences.hpp"
#include "cite/edges.hpp"
#include "cite/levels.hpp"
#include "cite/sentence.hpp"
#include "text/text_builder.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_citations = 20;
// An altered quote differs from its source in no more than one of so many characters.
constexpr std::uint64_t characters_per_alteration = 3;

// The passage that a quote which is not in the text was most likely made from.
std::optional<Occurrence> find_nearest(QuotableText& text, const LooseQuote& quote) {
  const std::string form = match_form(quote.words(), Match::folded);
  if (form.empty()) return std::nullopt;
  const std::vector<Occurrence> cut =
      text.loose().find(quote, {.partial_words = true, .hidden_negations = true});
  if (!cut.empty()) {
    Slice slice = with_whole_words(text.text(), cut.front().slice);
    if (quote.starts_with_ellipsis) slice.start = sentences_around(text.text(), slice).start;
    return Occurrence{.slice = slice, .errors = 1};
  }
  ApproximateQuote approximate(form,
                               length_in(OffsetUnit::codepoint, form) / characters_per_alteration);
  const std::vector<NearMatch> found =
      approximate.find_in(text.match_text(Match::folded).text(), ApproximateQuote::Take::best);
  if (found.empty()) return std::nullopt;
  const NearMatch best = std::ranges::min(found, {}, &NearMatch::errors);
  const Slice slice = with_whole_words(text.text(), text.unfolded(best.slice));
  if (slice.size() == 0) return std::nullopt;
  return Occurrence{.slice = slice, .errors = std::max<std::uint64_t>(best.errors, 1)};
}

}  // namespace

bool Evidence::Sighting::operator<(const Sighting& other) const {
  return std::tie(rank, source) < std::tie(other.rank, other.source);
}

Evidence::Evidence(QuotableText& text, std::string_view quote, OffsetUnit unit,
                   bool needs_nearest) {
  const std::string& source = text.reading().source().name();
  const auto sighting = [&](Match match, const Occurrence& occurrence) {
    Record citation{{"source", source}};
    add_match(citation, text, match, occurrence, unit);
    text.add_citation(citation, text.quotation(occurrence.slice), {.offset_unit = unit});
    return Sighting{static_cast<std::uint64_t>(match) + occurrence.errors, source,
                    std::move(citation),
                    std::string(sentences_around(text.text(), occurrence.slice).of(text.text()))};
  };

  const auto [match, occurrences] = find_quote(text, quote, {});
  for (std::size_t i = 0; i < std::min(occurrences.size(), most_citations); ++i) {
    sightings_.push_back(sighting(match, occurrences[i]));
  }
  if (is_quoted() || !needs_nearest) return;
  const LooseQuote loose = read_loosely(quote, Dots::are_ellipses);
  if (const std::optional<Occurrence> nearest = find_nearest(text, loose)) {
    nearest_ = sighting(Match::fuzzy, *nearest);
    nearest_->differences =
        differences_between(loose.words(), canonical_form(nearest->slice.of(text.text())));
  }
}

void Evidence::join(Evidence other) {
  std::ranges::move(other.sightings_, std::back_inserter(sightings_));
  std::stable_sort(sightings_.begin(), sightings_.end());
  if (sightings_.size() > most_citations) {
    sightings_.erase(sightings_.begin() + most_citations, sightings_.end());
  }
  if (other.nearest_ && (!nearest_ || *other.nearest_ < *nearest_)) {
    nearest_ = std::move(other.nearest_);
  }
}

void Evidence::add_verdict(Record& record) const {
  if (is_quoted()) {
    List citations;
    for (const Sighting& sighting : sightings_) citations.emplace_back(sighting.citation);
    record.add("verdict", "quoted").add("sentence", sightings_.front().sentence);
    record.add("citations", std::move(citations));
  } else if (nearest_) {
    record.add("verdict", "altered").add("differences", nearest_->differences);
    record.add("sentence", nearest_->sentence).add("nearest", nearest_->citation);
  } else {
    record.add("verdict", "not-found");
  }
}

}  // namespace verbatim
