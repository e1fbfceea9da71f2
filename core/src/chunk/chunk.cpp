// The records of chunks.
#include <fmt/format.h>

#include <verbatim/chunk.hpp>

#include "chunk/chunker.hpp"
#include "chunk/ids.hpp"
#include "markdown/writer.hpp"
#include "source/sha256.hpp"
#include "structure/table_headers.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// What takes work is there only if its field is wanted.
struct Chunk {
  std::string id;
  std::uint64_t index;
  std::string_view text;
  Range range;
  Origin origin;
  Location location;
  std::span<const std::string_view> headings;
  std::string_view table_header;
  std::optional<std::string> markdown;
};

Record record_of(Chunk chunk, Reading& reading, const Value& title, const RecordOptions& options) {
  Record record{{"source", reading.source().name()}};
  if (options.wants("id")) record.add("id", std::move(chunk.id));
  if (options.wants("documentId")) record.add("documentId", reading.source().id());
  record.add("index", chunk.index);
  if (options.wants("text")) record.add("text", chunk.text);
  if (options.wants("range")) record.add("range", chunk.range);
  chunk.origin.add_to(record);
  chunk.location.add_to(record, options);
  record.add("textProfile", reading.detection().text_profile);
  if (options.wants("textHash")) record.add("textHash", reading.text_hash());
  record.add("offsetUnit", name_of(options.offset_unit));
  record.add("headings", List(chunk.headings.begin(), chunk.headings.end()));
  record.add("title", title);
  if (options.wants("hash")) record.add("hash", sha256(chunk.text));
  if (!chunk.table_header.empty()) record.add("tableHeader", chunk.table_header);
  if (chunk.markdown) record.add("markdown", *std::move(chunk.markdown));
  return options.select(std::move(record));
}

}  // namespace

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
  const RecordOptions& records = options.records;
  const Rendition& rendition = reading.render(
      {.blocks = options.markdown ? BlockTypes::all() : Outline::blocks | Table::blocks,
       .metadata = options.markdown || records.wants("title"),
       .main = options.main});
  ChunkIds ids(reading);
  TableHeaders headers(rendition);
  std::optional<MarkdownWriter> writer;
  if (options.markdown) writer.emplace(rendition, reading.url());
  const Value title = records.wants("title") ? Value(rendition.metadata->short_title()) : Value();
  std::uint64_t index = 0;

  const auto take_cut = [&](Slice slice, const std::vector<std::string_view>& headings) {
    const Slice words = trimmed(rendition.text, slice);
    Chunk chunk{.index = index++,
                .text = slice.of(rendition.text),
                .origin = rendition.origin_of(slice),
                .location = rendition.location_of(slice, records),
                .headings = headings,
                .table_header = headers.above(words.start)};
    if (records.wants("id")) chunk.id = ids.next(slice);
    if (records.wants("range")) chunk.range = rendition.range_of(slice, records.offset_unit);
    if (writer) chunk.markdown = writer->write({&words, 1});
    take(record_of(std::move(chunk), reading, title, records));
  };
  cut_text(rendition,
           {.max_chars = options.max_chars, .overlap = options.overlap, .only_main = options.main},
           take_cut);
}

std::vector<Record> chunk(Document& document, const ChunkOptions& options) {
  std::vector<Record> records;
  chunk(document, options, [&](Record record) { records.push_back(std::move(record)); });
  return records;
}

}  // namespace verbatim
