#include "citation/citation.hpp"

#include <utility>

namespace verbatim {
namespace {

List records_of(std::vector<Omission> omitted) {
  List records;
  for (Omission& omission : omitted) {
    Record record{{"text", std::move(omission.text)}, {"range", omission.range}};
    omission.origin.add_to(record);
    records.emplace_back(std::move(record));
  }
  return records;
}

Record record_of(Target target) {
  Record quote{{"type", "TextQuoteSelector"}};
  quote.add("exact", std::move(target.exact));
  quote.add("prefix", std::move(target.prefix));
  quote.add("suffix", std::move(target.suffix));
  List selectors;
  selectors.emplace_back(std::move(quote));
  selectors.emplace_back(Record{
      {"type", "TextPositionSelector"}, {"start", target.range.start}, {"end", target.range.end}});
  selectors.emplace_back(Record{
      {"type", "DataPositionSelector"}, {"start", target.span.start}, {"end", target.span.end}});
  Record record{{"type", "SpecificResource"}};
  record.add("source", std::move(target.document_id));
  record.add("selector", std::move(selectors));
  return record;
}

}  // namespace

void add_citation(Record& record, Citation citation, const RecordOptions& options) {
  if (citation.quote) record.add("quote", std::move(*citation.quote));
  record.add("match", name_of(citation.match));
  if (citation.match == MatchLevel::fuzzy) record.add("errors", citation.errors);
  if (!citation.omitted.empty()) record.add("omitted", records_of(std::move(citation.omitted)));
  record.add("format", std::move(citation.format));
  record.add("textProfile", std::move(citation.text_profile));
  if (options.wants("textHash")) record.add("textHash", std::move(citation.text_hash));
  record.add("encoding", std::move(citation.encoding));
  record.add("offsetUnit", name_of(citation.unit));
  citation.location.add_to(record, options);
  if (options.wants("headings")) {
    record.add("headings", List(citation.headings.begin(), citation.headings.end()));
  }
  if (options.wants("pieces")) {
    record.add("pieces", List(citation.pieces.begin(), citation.pieces.end()));
  }
  add_parts(record, citation.parts);
  if (!citation.url.empty()) record.add("url", std::move(citation.url));
  if (options.wants("target")) record.add("target", record_of(std::move(citation.target)));
}

Record record_of(Citation citation, const RecordOptions& options) {
  Record record{{"source", citation.source}};
  add_citation(record, std::move(citation), options);
  return options.select(std::move(record));
}

}  // namespace verbatim
