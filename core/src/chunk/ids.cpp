#include "chunk/ids.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "chunk/chunker.hpp"

namespace verbatim {

ChunkIds::ChunkIds(Reading& reading)
    : reading_(reading),
      spans_repeat_(!reading.render().map.ascends() || reading.is_content() ||
                    reading.offers("part")) {}

std::string ChunkIds::next(Slice chunk) {
  const Span span = reading_.span_of(chunk);
  std::string id = fmt::format("{}#{}-{}", reading_.source().id(), span.start, span.end);
  // Where bytes do not tell chunks apart, the position in the text does.
  if (span == last_span_ || spans_repeat_) id += fmt::format("@{}-{}", chunk.start, chunk.end);
  last_span_ = span;
  return id;
}

std::vector<ChunkEnd> chunk_ends(Reading& reading, bool only_main) {
  const CutRules rules{.only_main = only_main};
  const Rendition& rendition = reading.render(rules.needs());
  ChunkIds ids(reading);
  std::vector<ChunkEnd> ends;
  cut_text(rendition, rules, [&](Slice chunk, const auto& /*headings*/) {
    ends.push_back({chunk.end, ids.next(chunk)});
  });
  return ends;
}

std::string chunk_id_at(std::span<const ChunkEnd> ends, std::size_t position) {
  const auto chunk = std::ranges::upper_bound(ends, position, {}, &ChunkEnd::at);
  return chunk != ends.end() ? chunk->id : "";
}

}  // namespace verbatim
