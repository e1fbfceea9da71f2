// The records of chunks.
#include <fmt/core.h>

#include <verbatim/chunk.hpp>

#include "chunk/chunker.hpp"
#include "document/location.hpp"

namespace verbatim {

void ChunkOptions::check() const {
  if (overlap < max_chars) return;
  throw Error(ErrorKind::usage, "usage",
              max_chars == 0 ? "a chunk needs room for at least one character"
                             : fmt::format("the overlap ({}) must be less than a chunk's size ({})",
                                           overlap, max_chars));
}

void chunk(Document& document, const ChunkOptions& options,
           const std::function<void(Record)>& take) {
  options.check();
  Reading& reading = reading_of(document);
  const std::string_view text = reading.text();
  const RecordOptions& records = options.records;
  const Source& source = reading.source();
  // Where bytes do not tell chunks apart, the position in the text does.
  const bool spans_repeat =
      !reading.canonical().map.ascends() || reading.is_content() || reading.offers("part");
  std::optional<Span> last_span;
  std::uint64_t index = 0;

  const auto take_cut = [&](Slice slice, const std::vector<std::string_view>& headings) {
    const Span span = reading.span_of(slice);
    Record record{{"source", source.name()}};
    if (records.wants("id")) {
      std::string id = fmt::format("{}#{}-{}", source.id(), span.start, span.end);
      if (std::exchange(last_span, span) == span || spans_repeat) {
        id += fmt::format("@{}-{}", slice.start, slice.end);
      }
      record.add("id", std::move(id));
    }
    if (records.wants("documentId")) record.add("documentId", source.id());
    record.add("index", index++);
    if (records.wants("text")) record.add("text", slice.of(text));
    if (records.wants("range")) record.add("range", reading.range_of(slice, records.offset_unit));
    add_bytes(record, reading, slice);
    add_landmarks(record, reading, slice, records);
    record.add("textProfile", reading.detection().text_profile);
    if (records.wants("textHash")) record.add("textHash", reading.text_hash());
    record.add("offsetUnit", name_of(records.offset_unit));
    record.add("headings", List(headings.begin(), headings.end()));
    take(records.select(std::move(record)));
  };
  cut_text(reading, {options.max_chars, options.overlap}, take_cut);
}

std::vector<Record> chunk(Document& document, const ChunkOptions& options) {
  std::vector<Record> records;
  chunk(document, options, [&](Record record) { records.push_back(std::move(record)); });
  return records;
}

}  // namespace verbatim
