#include "search/hit.hpp"

#include <algorithm>

#include "text/boundaries.hpp"
#include "text/utf8.hpp"

namespace verbatim {

std::optional<Occurrences> Hits::find_in(std::string_view text) {
  if (const auto* all_words = std::get_if<SearchQuery>(&query_)) return all_words->find_in(text);
  return std::get<Question>(query_).find_in(text, *stemmer_);
}

std::optional<Hits::Found> Hits::find_in(const Rendition& rendition, const Passage& passage) {
  const std::string_view text = rendition.text;
  const Slice whole = passage.slice;
  std::vector<Slice> pieces{whole};
  if (options_.main) {
    pieces.clear();
    for (const Slice region : *rendition.main) {
      if (const Slice shared = region.within(whole); shared.size() > 0) pieces.push_back(shared);
    }
  }
  std::optional<Found> best;
  for (const Slice piece : pieces) {
    std::optional<Occurrences> words = find_in(piece.of(text));
    if (words && (!best || words->worth > best->words.worth)) best = {piece, *std::move(words)};
  }
  if (best) return best;
  if (!options_.any) {
    is_stale_ |= std::get<SearchQuery>(query_).is_expression_exact() &&
                 (!options_.main || !find_in(whole.of(text)));
    return std::nullopt;
  }
  // Only its title or a heading may answer the question. Then the hit is its first line.
  if (pieces.empty() || !find_in(subject_of(rendition, passage))) return std::nullopt;
  const std::string_view shown = pieces.front().of(text);
  const std::size_t first = std::min(shown.find_first_not_of(blanks), shown.size());
  return Found{pieces.front(),
               {{}, {first, std::min(shown.find('\n', first), skip_forward(shown, first, 60))}}};
}

std::optional<Hit> Hits::hit_for(const Match& match) {
  const Rendition& rendition =
      text_.of_passage(match.passage.slice, match.passage.headings, options_.main);
  const std::string_view text = rendition.text;
  const auto fits = [&](Slice slice) {
    return slice.start <= slice.end && slice.end <= text.size() && is_boundary(text, slice.start) &&
           is_boundary(text, slice.end);
  };
  if (!fits(match.passage.slice) || !std::ranges::all_of(match.passage.headings, fits)) {
    is_stale_ = true;
    return std::nullopt;
  }
  if (options_.any && !stemmer_) stemmer_.emplace(match.language);
  const std::optional<Found> found = find_in(rendition, match.passage);
  if (!found) return std::nullopt;

  const RecordOptions& records = options_.records;
  const OffsetUnit unit = records.offset_unit;
  const Slice place = found->passage;
  const Slice words{place.start + found->words.best.start, place.start + found->words.best.end};
  Hit hit{.source = match.label,
          .document_id = document_id_,
          .format = match.format,
          .score = match.score,
          .snippet = {place.of(text), found->words, unit},
          .words = {rendition.range_of(words, unit), rendition.origin_of(words)},
          .location = rendition.location_of(words, records),
          .passage_text = std::string(place.of(text)),
          .passage = {rendition.range_of(place, unit), rendition.origin_of(place)},
          .title = rendition.metadata->short_title()};
  // The passage is shown too, so all of it counts.
  hit.location.is_hidden = rendition.has_hidden_text(place);
  for (const Slice heading : match.passage.headings) hit.headings.emplace_back(heading.of(text));
  if (records.wants("id")) hit.chunk_id = text_.chunk_at(words.start, options_.main);
  if (records.wants("warnings")) hit.warnings = rendition.warnings;
  return hit;
}

Record record_of(Hit hit, const RecordOptions& options) {
  const std::vector<Range>& highlights = hit.snippet.highlights;
  Record record{{"source", std::move(hit.source)},
                {"documentId", std::move(hit.document_id)},
                {"format", std::move(hit.format)},
                {"score", hit.score},
                {"snippet", std::move(hit.snippet.line)},
                {"highlights", List(highlights.begin(), highlights.end())},
                {"headings", List(hit.headings.begin(), hit.headings.end())},
                {"range", hit.words.range}};
  hit.words.origin.add_to(record);
  hit.location.add_to(record, options);
  Record passage{{"text", std::move(hit.passage_text)}, {"range", hit.passage.range}};
  hit.passage.origin.add_to(passage);
  record.add("passage", std::move(passage)).add("offsetUnit", name_of(options.offset_unit));
  record.add("id", std::move(hit.chunk_id)).add("title", hit.title);
  if (!hit.warnings.empty()) record.add("warnings", records_of(hit.warnings));
  return options.select(std::move(record));
}

}  // namespace verbatim
