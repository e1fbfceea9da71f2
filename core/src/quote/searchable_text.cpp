#include "quote/searchable_text.hpp"

#include "quote/substrings.hpp"

namespace verbatim {

namespace {

// Most documents lack a given quote, and so are searched loosely too. One pass serves for both,
// except in a costly format without pages: a sheet may give a block for each of millions of cells.
Needs first_needs_of(const Reading& reading) {
  if (reading.plugin().is_costly && !reading.offers("page")) return {};
  return LooseText::needs_of(reading);
}

}  // namespace

SearchableText::SearchableText(Reading& reading)
    : reading_(reading),
      text_(reading.render(first_needs_of(reading)).text),
      graphemes_(Boundaries::Of::graphemes, text_) {}

const NormalizedText& SearchableText::normalized_text(MatchLevel match) {
  std::optional<NormalizedText>& kept = match == MatchLevel::exact ? exact_ : folded_;
  return kept ? *kept : kept.emplace(text_, match);
}

std::vector<Slice> SearchableText::find(std::string_view form, MatchLevel match) {
  const NormalizedText& searched = normalized_text(match);
  std::vector<Slice> found;
  for (const Slice own : occurrences_of(form, searched.text())) {
    const Slice slice = searched.to_canonical(own);
    if (searched.from_canonical(slice) == own && graphemes_.is_at(slice.start) &&
        graphemes_.is_at(slice.end)) {
      found.push_back(slice);
    }
  }
  return found;
}

Slice SearchableText::unfolded(Slice slice) {
  return graphemes_.widened(
      trimmed(text_, normalized_text(MatchLevel::folded).to_canonical(slice)));
}

}  // namespace verbatim
