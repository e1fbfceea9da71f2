#include "search/hit.hpp"

#include <algorithm>

#include "chunk/chunker.hpp"
#include "chunk/ids.hpp"
#include "document/location.hpp"
#include "search/language.hpp"
#include "search/snippet.hpp"
#include "text/boundaries.hpp"
#include "text/utf8.hpp"

namespace verbatim {

std::optional<Occurrences> Hits::find_in(std::string_view text) {
  if (const auto* all_words = std::get_if<SearchQuery>(&query_)) return all_words->find_in(text);
  if (!stemmer_) stemmer_.emplace(language_of(reading_));
  return std::get<Question>(query_).find_in(text, *stemmer_);
}

std::optional<Hits::Found> Hits::find_in(const Passage& passage) {
  const std::string_view text = reading_.text();
  const Slice whole = passage.slice;
  std::vector<Slice> pieces{whole};
  if (options_.main) {
    pieces.clear();
    for (const Slice region : reading_.main_slices()) {
      const Slice shared{std::max(region.start, whole.start), std::min(region.end, whole.end)};
      if (shared.start < shared.end) pieces.push_back(shared);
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
  if (pieces.empty() || !find_in(subject_of(reading_, passage))) return std::nullopt;
  const std::string_view shown = pieces.front().of(text);
  const std::size_t first = std::min(shown.find_first_not_of(blanks), shown.size());
  return Found{pieces.front(),
               {{}, {first, std::min(shown.find('\n', first), skip_forward(shown, first, 60))}}};
}

const std::string& Hits::chunk_at(std::size_t position) {
  if (chunks_.empty()) {
    ChunkIds ids(reading_);
    cut_text(Structure(reading_, {BlockType::heading, BlockType::note}),
             {.only_main = options_.main},
             [&](Slice chunk, const auto& /*headings*/) { chunks_[chunk.end] = ids.next(chunk); });
    chunks_[SIZE_MAX];
  }
  return chunks_.upper_bound(position)->second;
}

std::optional<Record> Hits::hit_for(const Match& match) {
  const std::string_view text = reading_.text();
  const auto fits = [&](Slice slice) {
    return slice.start <= slice.end && slice.end <= text.size() && is_boundary(text, slice.start) &&
           is_boundary(text, slice.end);
  };
  if (!fits(match.passage.slice) || !std::ranges::all_of(match.passage.headings, fits)) {
    is_stale_ = true;
    return std::nullopt;
  }
  const std::optional<Found> found = find_in(match.passage);
  if (!found) return std::nullopt;

  const RecordOptions& records = options_.records;
  const OffsetUnit unit = records.offset_unit;
  const Slice place = found->passage;
  const Slice words{place.start + found->words.best.start, place.start + found->words.best.end};
  Snippet snippet(place.of(text), found->words, unit);
  List headings;
  for (const Slice heading : match.passage.headings) headings.emplace_back(heading.of(text));
  Record hit{{"source", match.label},
             {"documentId", reading_.source().id()},
             {"score", match.score},
             {"snippet", std::move(snippet.line)},
             {"highlights", std::move(snippet.highlights)},
             {"headings", std::move(headings)},
             {"range", reading_.range_of(words, unit)}};
  add_bytes(hit, reading_, words);
  add_landmarks(hit, reading_, words, records);
  Record around{{"text", place.of(text)}, {"range", reading_.range_of(place, unit)}};
  add_bytes(around, reading_, place);
  hit.add("passage", std::move(around)).add("offsetUnit", name_of(unit));
  if (records.wants("id")) hit.add("id", chunk_at(words.start));
  if (records.wants("title")) hit.add("title", short_title(reading_));
  return records.select(std::move(hit));
}

}  // namespace verbatim
