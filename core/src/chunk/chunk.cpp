// The records of chunks.
#include <fmt/format.h>

#include <verbatim/chunk.hpp>

#include "chunk/chunker.hpp"
#include "chunk/ids.hpp"
#include "document/location.hpp"
#include "markdown/writer.hpp"
#include "source/sha256.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// What every chunk repeats is cut short, so that the output stays linear.
std::string_view start_of(std::string_view text, std::uint64_t code_points) {
  return text.substr(0, skip_forward(text, 0, code_points));
}

// The headers of the tables that chunks start in.
class TableHeaders {
 public:
  explicit TableHeaders(const Structure& structure) : structure_(structure) {}

  // Empty, unless the position is in a table and below its header.
  std::string_view above(std::size_t at) {
    const std::optional<std::size_t> table = structure_.around(at, BlockType::table);
    if (!table) return {};
    const auto [known, is_new] = headers_.try_emplace(*table);
    if (is_new) known->second = Table(structure_, *table).header();
    Slice header = known->second;
    if (at < header.end) return {};
    // Empty cells at its start keep their columns.
    while (header.size() > 0 && header.start > 0 && structure_.text()[header.start - 1] == '\t')
      --header.start;
    return start_of(header.of(structure_.text()), 1000);
  }

 private:
  const Structure& structure_;
  std::map<std::size_t, Slice> headers_;
};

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
  const std::string_view text = reading.text();
  const RecordOptions& records = options.records;
  const Source& source = reading.source();
  ChunkIds ids(reading);
  using enum BlockType;
  const Structure structure =
      options.markdown ? Structure(reading) : Structure(reading, {heading, note, table, row, cell});
  TableHeaders headers(structure);
  MarkdownWriter writer(structure);
  const Value title = records.wants("title") ? short_title(reading) : Value();
  std::uint64_t index = 0;

  const auto take_cut = [&](Slice slice, const std::vector<std::string_view>& headings) {
    Record record{{"source", source.name()}};
    if (records.wants("id")) record.add("id", ids.next(slice));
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
    record.add("title", title);
    if (records.wants("hash")) record.add("hash", sha256(slice.of(text)));
    const Slice words = trimmed(text, slice);
    if (const auto header = headers.above(words.start); !header.empty())
      record.add("tableHeader", header);
    if (options.markdown) record.add("markdown", writer.write({&words, 1}));
    take(records.select(std::move(record)));
  };
  cut_text(structure,
           {.max_chars = options.max_chars, .overlap = options.overlap, .only_main = options.main},
           take_cut);
}

std::vector<Record> chunk(Document& document, const ChunkOptions& options) {
  std::vector<Record> records;
  chunk(document, options, [&](Record record) { records.push_back(std::move(record)); });
  return records;
}

}  // namespace verbatim
