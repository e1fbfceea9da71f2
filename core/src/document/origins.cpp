#include "document/origins.hpp"

#include <algorithm>
#include <unordered_set>

namespace verbatim {

Origins::Origins(const Source& source, const Identification& identification)
    : decoded_(*identification.decoded),
      is_content_(identification.is_content),
      whole_{0, source.size()} {}

Span Origins::span_of(Extent extent) const {
  if (is_content_) return whole_;
  return decoded_.to_original(extent.part() == 0 ? extent : part_of(extent).stored);
}

Span Origins::span_of(std::span<const Extent> extents) const {
  Span all = span_of(extents.front());
  for (const Extent extent : extents.subspan(1)) {
    const Span span = span_of(extent);
    all = {std::min(all.start, span.start), std::max(all.end, span.end)};
  }
  return all;
}

std::vector<Span> Origins::spans_of(std::span<const Extent> extents) const {
  std::vector<Span> spans;
  std::unordered_set<std::uint64_t> stored_at;
  for (const Extent extent : extents) {
    const Span span = span_of(extent);
    if (!is_in_part(extent) || stored_at.insert(span.start).second) spans.push_back(span);
  }
  return spans;
}

std::vector<PartSpan> Origins::parts_of(std::span<const Extent> extents) const {
  std::vector<PartSpan> spans;
  for (const Extent extent : extents) {
    if (extent.part() != 0) {
      const Part& part = part_of(extent);
      const Extent own = extent.within_part();
      const Span bytes =
          part.transcoding ? part.transcoding->to_original(own) : Span{own.start, own.end};
      spans.push_back({part.name, bytes.start, bytes.end});
    } else if (is_content_) {
      const Span bytes = decoded_.to_original(extent);
      spans.push_back({std::string(content_part), bytes.start, bytes.end});
    }
  }
  return spans;
}

bool Origins::has_transcoding() const {
  const auto is_transcoded = [](const auto& entry) { return entry.second.transcoding.has_value(); };
  return decoded_.transcoding() != nullptr ||
         (parts_ != nullptr && std::ranges::any_of(parts_->by_number(), is_transcoded));
}

std::vector<Extent> Origins::extents_within(Span span) const {
  const auto holds = [&](Span inner) { return span.start <= inner.start && inner.end <= span.end; };
  std::vector<Extent> extents;
  if (is_content_) {
    if (holds(whole_)) extents.push_back({0, decoded_.view().bytes.size()});
  } else if (const Transcoding* transcoding = decoded_.transcoding()) {
    extents.push_back(transcoding->to_decoded(span));
  } else {
    extents.push_back({span.start, std::min(span.end, whole_.end)});
  }
  if (parts_ == nullptr) return extents;
  for (const auto& [number, part] : parts_->by_number()) {
    const Segment& segment = *parts_->space().find(number);
    if (holds(span_of(part.stored)))
      extents.push_back({segment.start, segment.start + segment.size});
  }
  return extents;
}

std::optional<std::string_view> Origins::content_around(Extent extent) const {
  if (extent.part() == 0) {
    const bool is_container = parts_ != nullptr && parts_->are_possible();
    return decoded_.view().is_text || !is_container ? std::optional(decoded_.view().bytes)
                                                    : std::nullopt;
  }
  const Segment& segment = *parts_->space().find(extent.part());
  return segment.is_text ? std::optional(segment.bytes) : std::nullopt;
}

LineAndColumn Origins::line_of(Extent extent) {
  LineCounter& lines = lines_.try_emplace(extent.part(), *content_around(extent)).first->second;
  return lines.at(extent.within_part().start);
}

Warning Origins::warning_of(AdapterWarning given) const {
  Warning warning{std::move(given.code), std::move(given.message), span_of(given.extent)};
  for (PartSpan& part : parts_of({&given.extent, 1})) warning.part = std::move(part);
  return warning;
}

std::vector<Warning> Origins::decoding_warnings(const Part* part) const {
  std::vector<Warning> warnings = part != nullptr ? part->warnings : decoded_.warnings();
  if (part == nullptr && !is_content_) return warnings;
  for (Warning& warning : warnings) {
    warning.part = {part != nullptr ? part->name : std::string(content_part), warning.span.start,
                    warning.span.end};
    warning.span = part != nullptr ? span_of(part->stored) : whole_;
  }
  return warnings;
}

}  // namespace verbatim
