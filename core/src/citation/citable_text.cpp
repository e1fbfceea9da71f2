#include "citation/citable_text.hpp"

#include <algorithm>

#include "citation/context.hpp"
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

const Outline& CitableText::outline() {
  // The pass that made the text gave these blocks too, so the adapter is not asked again.
  if (!outline_) outline_.emplace(reading().render(LooseText::needs_of(reading())));
  return *outline_;
}

std::vector<std::string> CitableText::headings_above(Slice slice) {
  const std::vector<std::string_view> path = outline().path_at(trimmed(text(), slice).start);
  return {path.begin(), path.end()};
}

std::string CitableText::url_of(Slice slice, std::size_t page) {
  std::string url = url_.substr(0, url_.find('#'));
  const std::string& type = reading().detection().media_type;
  if (type == "application/pdf") return url + "#page=" + std::to_string(page);
  // A browser shows other types otherwise than they read, if at all.
  if (type != "text/html" && type != "application/xhtml+xml" && type != "text/plain") return url;
  if (!fragments_) fragments_.emplace(reading());
  const std::string directive = fragments_->directive(slice);
  return directive.empty() ? url : url + '#' + directive;
}

Target CitableText::target_of(const QuoteInContext& place, OffsetUnit unit) {
  const auto [slice, wide] = place;
  return {.document_id = reading().source().id(),
          .exact = std::string(slice.of(text())),
          .prefix = std::string(Slice{wide.start, slice.start}.of(text())),
          .suffix = std::string(Slice{slice.end, wide.end}.of(text())),
          .range = reading().range_of(slice, unit),
          .span = reading().span_of(slice)};
}

Citation CitableText::cite(const QuoteInContext& place, const MatchQuality& quality,
                           const RecordOptions& options) {
  const Rendition& rendition = reading().render();
  const Detection& detection = reading().detection();
  Citation citation;
  citation.source = reading().source().name();
  citation.match = quality.level;
  citation.errors = quality.errors;
  for (const Slice slice : quality.omitted) {
    citation.omitted.push_back({std::string(slice.of(text())),
                                rendition.range_of(slice, options.offset_unit),
                                rendition.origin_of(slice)});
  }
  citation.format = detection.format;
  citation.text_profile = detection.text_profile;
  if (options.wants("textHash")) citation.text_hash = reading().text_hash();
  citation.encoding = detection.encoding;
  citation.unit = options.offset_unit;
  citation.location = rendition.location_of(place.slice, options);
  if (options.wants("headings")) citation.headings = headings_above(place.slice);
  if (options.wants("pieces") || options.wants("parts")) {
    const std::vector<Extent> extents = rendition.map.pieces_of(place.slice);
    citation.pieces = reading().origins().spans_of(extents);
    citation.parts = reading().origins().parts_of(extents);
  }
  if (!url_.empty() && options.wants("url")) {
    citation.url = url_of(place.slice, citation.location.page);
  }
  if (options.wants("target")) citation.target = target_of(place, options.offset_unit);
  return citation;
}

}  // namespace verbatim
