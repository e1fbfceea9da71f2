#include "search/hit.hpp"

#include <algorithm>

#include "cache/pages.hpp"
#include "structure/table_headers.hpp"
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

// A hit names one page. So if its words run across pages, it takes the page that matches best.
void Hits::keep_to_one_page(const Rendition& rendition, Found& found) {
  const std::size_t base = found.passage.start;
  const Slice words{base + found.words.best.start, base + found.words.best.end};
  if (split_at_pages(rendition, words).size() < 2) return;
  std::optional<double> most;
  for (const auto& [page, slice] : split_at_pages(rendition, found.passage)) {
    const std::optional<Occurrences> own = find_in(slice.of(rendition.text));
    if (!own || own->worth <= most) continue;
    most = own->worth;
    found.words.best = {slice.start - base + own->best.start, slice.start - base + own->best.end};
  }
}

// That of the table which has the words, or else of the one that the passage starts in.
std::string Hits::table_header_above(Range passage, std::size_t first, std::size_t words) {
  TableHeaders headers(text_.with_tables(passage));
  std::string_view header = headers.above(words);
  if (header.empty()) header = headers.above(first);
  // Of a very long one, a kept rendition has only the start.
  return std::string(header.substr(0, header.find('\0')));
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
  std::optional<Found> found = find_in(rendition, match.passage);
  if (!found) return std::nullopt;
  keep_to_one_page(rendition, *found);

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
          .title = rendition.metadata->short_title(),
          .byline = byline_of(*rendition.metadata)};
  // The passage is shown too, so all of it counts.
  hit.location.is_hidden = rendition.has_hidden_text(place);
  hit.location.recognition = rendition.recognition_of(place);
  for (const Slice heading : match.passage.headings) hit.headings.emplace_back(heading.of(text));
  if (const std::vector<TextOnPage> pages = split_at_pages(rendition, place); pages.size() > 1) {
    for (const auto& [page, slice] : pages)
      hit.pages.push_back({page, rendition.range_of(slice, unit)});
  }
  if (records.wants("id")) hit.chunk_id = text_.chunk_at(words.start, options_.main);
  if (records.wants("warnings")) hit.warnings = rendition.warnings;
  // It comes last, as it replaces the rendition.
  if (records.wants("tableHeader")) {
    hit.table_header = table_header_above(rendition.range_of(place, OffsetUnit::codepoint),
                                          trimmed(text, place).start, words.start);
  }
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
  List pages;
  for (const auto& [number, range] : hit.pages)
    pages.emplace_back(Record{{"page", number}, {"range", range}});
  if (!pages.empty()) passage.add("pages", std::move(pages));
  record.add("passage", std::move(passage)).add("offsetUnit", name_of(options.offset_unit));
  record.add("id", std::move(hit.chunk_id)).add("title", hit.title);
  if (!hit.table_header.empty()) record.add("tableHeader", std::move(hit.table_header));
  const auto& [date, authors] = hit.byline;
  if (!date.empty()) record.add("date", date);
  if (!authors.empty()) record.add("authors", List(authors.begin(), authors.end()));
  if (!hit.warnings.empty()) record.add("warnings", records_of(hit.warnings));
  return options.select(std::move(record));
}

}  // namespace verbatim
