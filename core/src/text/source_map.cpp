#include <algorithm>

#include "text/canonical_text.hpp"

namespace verbatim {

Span MapRow::span_of(Slice slice) const {
  if (!is_verbatim) return span;
  return {span.start + (std::max<std::uint64_t>(slice.start, text_start) - text_start),
          span.end - (text_end - std::min<std::uint64_t>(slice.end, text_end))};
}

std::span<const MapRow> SourceMap::rows_touching(Slice slice) const {
  const auto first = std::partition_point(
      rows_.begin(), rows_.end(), [&](const MapRow& row) { return row.text_end <= slice.start; });
  const auto last = std::partition_point(
      first, rows_.end(), [&](const MapRow& row) { return row.text_start < slice.end; });
  return {first, last};
}

Span SourceMap::span_of(Slice slice) const {
  const std::span<const MapRow> rows = rows_touching(slice);
  if (!rows.empty()) return {rows.front().span_of(slice).start, rows.back().span_of(slice).end};
  if (rows_.empty()) return {};

  const std::size_t next = rows.data() - rows_.data();
  const std::uint64_t start = next > 0 ? rows_[next - 1].span.end : rows_.front().span.start;
  return {start, next < rows_.size() && slice.size() > 0 ? rows_[next].span.start : start};
}

std::vector<Span> SourceMap::pieces_of(Slice slice) const {
  std::vector<Span> pieces;
  for (const MapRow& row : rows_touching(slice)) {
    const Span piece = row.span_of(slice);
    if (!pieces.empty() && pieces.back().end == piece.start) {
      pieces.back().end = piece.end;
    } else {
      pieces.push_back(piece);
    }
  }
  return pieces;
}

std::optional<Slice> SourceMap::slice_within(Span span) const {
  const auto first = std::partition_point(rows_.begin(), rows_.end(), [&](const MapRow& row) {
    return row.is_verbatim ? row.span.end <= span.start : row.span.start < span.start;
  });
  const auto after = std::partition_point(first, rows_.end(), [&](const MapRow& row) {
    return row.is_verbatim ? row.span.start < span.end : row.span.end <= span.end;
  });
  if (first == after || span.start >= span.end) return std::nullopt;
  const MapRow& last = *(after - 1);
  return Slice{first->text_start + (std::max(span.start, first->span.start) - first->span.start),
               last.text_end - (last.span.end - std::min(span.end, last.span.end))};
}

}  // namespace verbatim
