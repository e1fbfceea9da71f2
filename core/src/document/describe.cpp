// The descriptor of a document.
#include <algorithm>

#include "document/reading.hpp"

namespace verbatim {
namespace {

// One object of the descriptor. A field that is not wanted is not computed.
class Section {
 public:
  Section(const RecordOptions& options, std::string name)
      : options_(options), prefix_(std::move(name) + '.') {}

  [[nodiscard]] bool wants(const char* name) const { return options_.wants(prefix_ + name); }

  template <class Compute>
  void add(const char* name, Compute compute) {
    if (wants(name)) record.add(name, compute());
  }

  Record record;

 private:
  const RecordOptions& options_;
  std::string prefix_;
};

struct Page {
  Span span;
  Slice slice;
};

// Pages tile both the source and the text; the break between two belongs to the first.
std::vector<Page> pages_of(Reading& reading) {
  std::vector<std::uint64_t> starts = reading.page_starts();
  if (starts.empty()) return {};
  if (reading.slice_within({0, starts.front()})) starts.insert(starts.begin(), 0);
  std::vector<Page> pages(starts.size());
  Page next{{reading.source().size()}, {reading.text().size()}};
  for (std::size_t i = pages.size(); i-- > 0; next = pages[i]) {
    const Span span{starts[i], next.span.start};
    const auto text = reading.slice_within(span);
    pages[i] = {span, {i == 0 ? 0 : text ? text->start : next.slice.start, next.slice.start}};
  }
  return pages;
}

List offset_map(Reading& reading, OffsetUnit unit) {
  std::vector<Page> pages = pages_of(reading);
  if (pages.empty()) pages.push_back({{}, {0, reading.text().size()}});
  List rows;
  for (const Page& page : pages) {
    const Range range = reading.range_of(page.slice, unit);
    rows.emplace_back(
        Record{{"page", rows.size() + 1}, {"start", range.start}, {"end", range.end}});
  }
  return rows;
}

List page_map(Reading& reading, OffsetUnit unit) {
  List rows;
  for (const Page& page : pages_of(reading)) {
    rows.emplace_back(Record{{"page", rows.size() + 1},
                             {"span", page.span},
                             {"range", reading.range_of(page.slice, unit)}});
  }
  return rows;
}

List source_map(Reading& reading, OffsetUnit unit) {
  List rows;
  for (const MapRow& row : reading.mapped_text().map.rows()) {
    const Range range = reading.range_of({row.text_start, row.text_end}, unit);
    const Span span = reading.decoded().to_original(row.span);
    rows.emplace_back(List{range.start, range.end, span.start, span.end, row.is_verbatim});
  }
  return rows;
}

Record representation(Reading& reading, const RecordOptions& options, bool with_source_map) {
  Section section(options, "representation");
  const OffsetUnit unit = options.offset_unit;
  with_source_map = with_source_map && section.wants("sourceMap");
  if (with_source_map) reading.mapped_text();

  section.add("representationType", [&] { return reading.plugin().representation_type; });
  section.add("contentHash", [&] { return reading.source().content_hash(); });
  section.add("canonicalText", [&] { return reading.text(); });
  section.add("textProfile", [&] { return reading.plugin().text_profile; });
  section.add("textHash", [&] { return reading.text_hash(); });
  section.add("offsetUnit", [&] { return name_of(unit); });
  section.add("offsetMap", [&] { return offset_map(reading, unit); });
  if (section.wants("pageMap") && !reading.page_starts().empty()) {
    section.record.add("pageMap", page_map(reading, unit));
  }
  if (with_source_map) section.record.add("sourceMap", source_map(reading, unit));
  return std::move(section.record);
}

Record document(Reading& reading, const RecordOptions& options, bool is_declined) {
  Section section(options, "document");
  const DecodedSource& decoded = reading.decoded();
  const bool is_text = !decoded.encoding().empty();
  section.add("id", [&] { return reading.source().id(); });
  section.add("contentHash", [&] { return reading.source().content_hash(); });
  section.add("byteLength", [&] { return reading.source().size(); });
  section.add("format", [&] { return reading.detection().format; });
  section.add("mediaType", [&] { return reading.detection().media_type; });
  section.add("encoding", [&] { return is_text ? Value(decoded.encoding()) : Value(); });
  if (is_text) section.add("encodingReason", [&] { return decoded.encoding_reason(); });
  if (!is_declined && reading.title()) section.add("title", [&] { return *reading.title(); });
  return std::move(section.record);
}

List records_of(const std::vector<Warning>& warnings) {
  List records;
  for (const auto& [code, message, span, part] : warnings) {
    records.emplace_back(Record{{"code", code}, {"message", message}, {"span", span}});
  }
  return records;
}

}  // namespace

Record Document::describe(const RecordOptions& options, bool with_source_map) {
  std::optional<Error> declined = decline();
  Value text_part;
  try {
    if (!declined) text_part = representation(*reading_, options, with_source_map);
    if (!declined && options.wants("warnings")) reading_->text();
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::decline) throw;
    declined = error;
    text_part = nullptr;
  }

  Record record{{"source", source().name()}};
  if (options.wants("document")) {
    record.add("document", document(*reading_, options, declined.has_value()));
  }
  if (options.wants("representation")) record.add("representation", std::move(text_part));
  if (declined) record.add("decline", declined->record());
  if (options.wants("warnings") && !warnings().empty()) {
    record.add("warnings", records_of(warnings()));
  }
  return record;
}

}  // namespace verbatim
