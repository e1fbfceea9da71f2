#include "citation/citable_text.hpp"

#include <algorithm>

#include "citation/context.hpp"
#include "document/location.hpp"
#include "text/utf8.hpp"

namespace verbatim {

QuoteInContext CitableText::in_context(Slice slice, std::size_t width) {
  Slice wide{std::min(skip_backward(text(), slice.start, least_context),
                      slice.start - std::min(slice.start, width)),
             std::max(skip_forward(text(), slice.end, least_context),
                      std::min(slice.end + width, text().size()))};
  while (!is_boundary(text(), wide.start)) --wide.start;
  while (!is_boundary(text(), wide.end)) ++wide.end;
  return {slice, graphemes().widened(wide)};
}

QuoteInContext CitableText::in_context(Slice slice) {
  return in_context(slice, context_width(text(), slice));
}

std::string CitableText::url_of(Slice slice) {
  std::string page = url_.substr(0, url_.find('#'));
  const std::string& type = reading().detection().media_type;
  if (type == "application/pdf") {
    return page + "#page=" + std::to_string(reading().render().landmarks.page_at(slice.start));
  }
  // A browser shows other types otherwise than they read, if at all.
  if (type != "text/html" && type != "application/xhtml+xml" && type != "text/plain") return page;
  if (!fragments_) fragments_.emplace(reading());
  const std::string directive = fragments_->directive(slice);
  return directive.empty() ? page : page + '#' + directive;
}

Record CitableText::target_of(const QuoteInContext& quotation, OffsetUnit unit) {
  const auto [slice, wide] = quotation;
  const Range range = reading().range_of(slice, unit);
  const Span span = reading().span_of(slice);
  List selectors;
  selectors.emplace_back(Record{{"type", "TextQuoteSelector"},
                                {"exact", slice.of(text())},
                                {"prefix", Slice{wide.start, slice.start}.of(text())},
                                {"suffix", Slice{slice.end, wide.end}.of(text())}});
  selectors.emplace_back(
      Record{{"type", "TextPositionSelector"}, {"start", range.start}, {"end", range.end}});
  selectors.emplace_back(
      Record{{"type", "DataPositionSelector"}, {"start", span.start}, {"end", span.end}});
  Record target{{"type", "SpecificResource"}, {"source", reading().source().id()}};
  target.add("selector", std::move(selectors));
  return target;
}

void CitableText::add_citation(Record& record, const QuoteInContext& quotation,
                               const RecordOptions& options) {
  record.add("format", reading().detection().format);
  record.add("textProfile", reading().detection().text_profile);
  if (options.wants("textHash")) record.add("textHash", reading().text_hash());
  record.add("encoding", reading().detection().encoding);
  record.add("offsetUnit", name_of(options.offset_unit));
  add_landmarks(record, reading(), quotation.slice, options);
  if (options.wants("pieces") || options.wants("parts")) {
    const std::vector<Extent> extents = reading().render().map.pieces_of(quotation.slice);
    const std::vector<Span> pieces = reading().origins().spans_of(extents);
    record.add("pieces", List(pieces.begin(), pieces.end()));
    add_parts(record, reading().origins().parts_of(extents));
  }
  if (!url_.empty() && options.wants("url")) record.add("url", url_of(quotation.slice));
  if (options.wants("target")) record.add("target", target_of(quotation, options.offset_unit));
}

void add_match(Record& record, CitableText& text, MatchLevel match, const Occurrence& occurrence,
               OffsetUnit unit) {
  record.add("match", name_of(match));
  if (match == MatchLevel::fuzzy) record.add("errors", occurrence.errors);
  if (occurrence.omitted.empty()) return;
  List omitted;
  for (const Slice slice : occurrence.omitted) {
    Record gap{{"text", slice.of(text.text())}, {"range", text.reading().range_of(slice, unit)}};
    add_bytes(gap, text.reading(), slice);
    omitted.emplace_back(std::move(gap));
  }
  record.add("omitted", std::move(omitted));
}

void cite_finding(CitableText& text, const QuoteMatches& finding, const Record& head,
                  const RecordOptions& options, const std::function<void(Record)>& take) {
  std::vector<Slice> slices(finding.occurrences.size());
  std::ranges::transform(finding.occurrences, slices.begin(), &Occurrence::slice);
  const std::vector<std::size_t> widths = context_widths(text.text(), slices);
  for (std::size_t i = 0; i < slices.size(); ++i) {
    Record record = head;
    add_match(record, text, finding.match, finding.occurrences[i], options.offset_unit);
    text.add_citation(record, text.in_context(slices[i], widths[i]), options);
    take(options.select(std::move(record)));
  }
}

}  // namespace verbatim
