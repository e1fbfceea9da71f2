#include "resolve/anchor_query.hpp"

#include <algorithm>
#include <tuple>

#include "quote/substrings.hpp"
#include "quote/word_edges.hpp"

namespace verbatim {
namespace {

constexpr std::size_t longest_context = 4096;  // What lies beyond is not compared.
// What has taken a quote's place is looked for up to so many bytes more than twice its length.
constexpr std::size_t replacement_slack = 200;

}  // namespace

AnchorQuery::AnchorQuery(SearchableText& searched, const SavedCitation& saved)
    : text(searched),
      citation(saved),
      folded(text.normalized_text(MatchLevel::folded)),
      exact(normalized(citation.exact, MatchLevel::exact)),
      quote(normalized(citation.exact, MatchLevel::folded)),
      length(length_in(OffsetUnit::codepoint, quote)),
      written_prefix(citation.prefix,
                     skip_backward(citation.prefix, citation.prefix.size(), longest_context)),
      written_suffix(citation.suffix, 0, skip_forward(citation.suffix, 0, longest_context)),
      prefix(normalized(written_prefix, MatchLevel::folded)),
      suffix(normalized(written_suffix, MatchLevel::folded)) {}

std::string_view AnchorQuery::before(std::size_t at) const {
  const std::string_view lead = folded.text().substr(0, at);
  return lead.substr(0, lead.size() - (lead.ends_with(' ') ? 1 : 0));
}

std::string_view AnchorQuery::after(std::size_t at) const {
  const std::string_view rest = folded.text().substr(at);
  return rest.substr(rest.starts_with(' ') ? 1 : 0);
}

std::size_t AnchorQuery::agreement_around(Slice slice) const {
  return common_end(prefix, before(slice.start)) + common_start(suffix, after(slice.end));
}

std::vector<std::size_t> AnchorQuery::starts_after_prefix() const {
  if (prefix.empty()) return {0};
  const std::string key = prefix.substr(skip_backward(prefix, prefix.size(), context_key_length));
  std::vector<Slice> marks = occurrences_of(key, folded.text());
  keep_likeliest(marks, [&](Slice mark) { return common_end(prefix, before(mark.end)); });
  std::vector<std::size_t> starts(marks.size());
  std::ranges::transform(marks, starts.begin(),
                         [&](Slice mark) { return folded.text().size() - after(mark.end).size(); });
  return starts;
}

std::vector<std::size_t> AnchorQuery::ends_before_suffix() const {
  if (suffix.empty()) return {before(folded.text().size()).size()};
  const std::string key = suffix.substr(0, skip_forward(suffix, 0, context_key_length));
  std::vector<Slice> marks = occurrences_of(key, folded.text());
  keep_likeliest(marks, [&](Slice mark) { return common_start(suffix, after(mark.start)); });
  std::vector<std::size_t> ends(marks.size());
  std::ranges::transform(marks, ends.begin(),
                         [&](Slice mark) { return before(mark.start).size(); });
  return ends;
}

std::vector<Slice> AnchorQuery::between_contexts() const {
  std::vector<Slice> slices;
  if (prefix.empty() && suffix.empty()) return slices;
  std::vector<std::size_t> ends = ends_before_suffix();
  std::ranges::sort(ends);
  for (const std::size_t start : starts_after_prefix()) {
    // With nothing between them, the space that they share comes before the start.
    const auto end = std::ranges::lower_bound(ends, before(start).size());
    if (end != ends.end() && *end <= start + 2 * quote.size() + replacement_slack) {
      slices.push_back({start, std::max(start, *end)});
    }
  }
  return slices;
}

void AnchorQuery::keep_likeliest(std::vector<Slice>& slices,
                                 const std::function<std::size_t(Slice)>& agreement) const {
  if (slices.size() <= most_candidates) return;
  std::vector<std::tuple<std::size_t, std::uint64_t, std::size_t, std::size_t>> ranked;
  ranked.reserve(slices.size());
  for (const Slice slice : slices) {
    ranked.emplace_back(SIZE_MAX - agreement(slice),
                        distance_from_old_place(text, citation, folded.to_canonical(slice)),
                        slice.start, slice.end);
  }
  std::partial_sort(ranked.begin(), ranked.begin() + most_candidates, ranked.end());
  slices.resize(most_candidates);
  for (std::size_t i = 0; i < most_candidates; ++i) {
    slices[i] = {std::get<2>(ranked[i]), std::get<3>(ranked[i])};
  }
}

std::uint64_t distance_from_old_place(SearchableText& text, const SavedCitation& citation,
                                      Slice canonical) {
  const std::uint64_t now = text.reading().range_of(canonical, citation.unit).start;
  const std::uint64_t then = citation.range ? citation.range->start : 0;
  return now > then ? now - then : then - now;
}

Slice with_grown_words(std::string_view text, const SavedCitation& citation, Slice canonical) {
  Slice now = with_whole_words(text, canonical);
  if (now == canonical) return now;
  const std::string old = citation.with_context();
  const Slice quoted = citation.quote_in_context();
  const Slice then = with_whole_words(old, quoted);
  if (Slice{now.start, canonical.start}.of(text) == Slice{then.start, quoted.start}.of(old)) {
    now.start = canonical.start;
  }
  if (Slice{canonical.end, now.end}.of(text) == Slice{quoted.end, then.end}.of(old)) {
    now.end = canonical.end;
  }
  return now;
}

}  // namespace verbatim
