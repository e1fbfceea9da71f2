// The parts of a document, for those who check a citation.
#include <fmt/format.h>

#include "document/reading.hpp"

namespace verbatim {
namespace {

// A source that cannot be read may well have parts, so it is declined.
bool adapter_has_parts(const Reading& reading) {
  reading.require_readable();
  return reading.offers("part");
}

// A document has its other parts even if its text is declined.
void add_transcripts(Reading& reading) try { reading.transcribe(); } catch (const Error& error) {
  if (error.kind() != ErrorKind::decline) throw;
}

}  // namespace

std::vector<Record> Document::parts(const RecordOptions& options) {
  std::vector<Record> records;
  const auto add = [&](std::string_view name, Span span, std::uint64_t length) {
    records.push_back(options.select(
        {{"source", source().name()}, {"name", name}, {"span", span}, {"byteLength", length}}));
  };
  ItemList list;
  if (adapter_has_parts(*reading_)) {
    add_transcripts(*reading_);
    list = reading_->items({"part"});
  }
  if (reading_->is_content()) {
    add(content_part, {0, source().size()}, reading_->decoded().source().size());
  }
  for (const ItemList::Item& item : list.items) {
    add(list.string(item, "name"), reading_->origins().span_of(item.extent),
        list.integer(item, "byteLength").value_or(0));
  }
  return records;
}

std::string Document::part(std::string_view name) {
  const bool has_parts = adapter_has_parts(*reading_);
  if (reading_->is_content() && name == content_part) {
    return std::string(reading_->decoded().source().bytes());
  }
  if (auto bytes = has_parts ? reading_->part(name) : std::nullopt) return *std::move(bytes);
  throw Error(ErrorKind::io, "no-such-part", fmt::format("it has no part named '{}'", name));
}

}  // namespace verbatim
