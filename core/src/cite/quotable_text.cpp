#include "cite/quotable_text.hpp"

#include <algorithm>

#include "cite/context.hpp"
#include "document/location.hpp"
#include "text/utf8.hpp"

namespace verbatim {

QuotableText::QuotableText(Reading& reading)
    : reading_(reading),
      text_(reading.text()),
      graphemes_(Boundaries::Of::graphemes, text_),
      url_(reading.url()) {}

const MatchText& QuotableText::match_text(Match match) {
  std::optional<MatchText>& kept = match == Match::exact ? exact_ : folded_;
  return kept ? *kept : kept.emplace(text_, match);
}

std::vector<Slice> QuotableText::find(std::string_view form, Match match) {
  const MatchText& searched = match_text(match);
  std::vector<Slice> found;
  for (const Slice own : occurrences_of(form, searched.text())) {
    const Slice slice = searched.to_canonical(own);
    if (searched.from_canonical(slice) == own && graphemes_.is_at(slice.start) &&
        graphemes_.is_at(slice.end)) {
      found.push_back(slice);
    }
  }
  return found;
}

Slice QuotableText::unfolded(Slice slice) {
  return graphemes_.widened(trimmed(text_, match_text(Match::folded).to_canonical(slice)));
}

Quotation QuotableText::quotation(Slice slice, std::size_t width) {
  Slice wide{std::min(skip_backward(text_, slice.start, least_context),
                      slice.start - std::min(slice.start, width)),
             std::max(skip_forward(text_, slice.end, least_context),
                      std::min(slice.end + width, text_.size()))};
  while (!is_boundary(text_, wide.start)) --wide.start;
  while (!is_boundary(text_, wide.end)) ++wide.end;
  return {slice, graphemes_.widened(wide)};
}

Quotation QuotableText::quotation(Slice slice) {
  return quotation(slice, context_width(text_, slice));
}

std::string QuotableText::url_of(Slice slice) {
  std::string page = url_.substr(0, url_.find('#'));
  const std::string& type = reading_.detection().media_type;
  if (type == "application/pdf") {
    return page + "#page=" + std::to_string(reading_.canonical().landmarks.page_at(slice.start));
  }
  // A browser shows other types otherwise than they read, if at all.
  if (type != "text/html" && type != "application/xhtml+xml" && type != "text/plain") return page;
  if (!fragments_) fragments_.emplace(reading_);
  const std::string directive = fragments_->directive(slice);
  return directive.empty() ? page : page + '#' + directive;
}

Record QuotableText::target_of(const Quotation& quotation, OffsetUnit unit) {
  const auto [slice, wide] = quotation;
  const Range range = reading_.range_of(slice, unit);
  const Span span = reading_.span_of(slice);
  List selectors;
  selectors.emplace_back(Record{{"type", "TextQuoteSelector"},
                                {"exact", slice.of(text_)},
                                {"prefix", Slice{wide.start, slice.start}.of(text_)},
                                {"suffix", Slice{slice.end, wide.end}.of(text_)}});
  selectors.emplace_back(
      Record{{"type", "TextPositionSelector"}, {"start", range.start}, {"end", range.end}});
  selectors.emplace_back(
      Record{{"type", "DataPositionSelector"}, {"start", span.start}, {"end", span.end}});
  Record target{{"type", "SpecificResource"}, {"source", reading_.source().id()}};
  target.add("selector", std::move(selectors));
  return target;
}

void QuotableText::add_citation(Record& record, const Quotation& quotation,
                                const RecordOptions& options) {
  record.add("format", reading_.detection().format);
  record.add("textProfile", reading_.detection().text_profile);
  if (options.wants("textHash")) record.add("textHash", reading_.text_hash());
  record.add("encoding", reading_.detection().encoding);
  record.add("offsetUnit", name_of(options.offset_unit));
  add_landmarks(record, reading_, quotation.slice, options);
  if (options.wants("pieces") || options.wants("parts")) {
    const std::vector<Extent> extents = reading_.canonical().map.pieces_of(quotation.slice);
    const std::vector<Span> pieces = reading_.origins().spans_of(extents);
    record.add("pieces", List(pieces.begin(), pieces.end()));
    reading_.origins().add_parts(record, extents);
  }
  if (!url_.empty() && options.wants("url")) record.add("url", url_of(quotation.slice));
  if (options.wants("target")) record.add("target", target_of(quotation, options.offset_unit));
}

}  // namespace verbatim
