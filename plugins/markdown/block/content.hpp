#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "markdown/block/blocks.hpp"

namespace verbatim::markdown {

// The content of one block as a single string, and the way back from it to the source. Content in
// one segment, the usual case, is not copied.
class Content {
 public:
  // `segments` must outlive the use of this content.
  void assign(std::string_view source, std::span<const Segment> segments) {
    segments_ = segments;
    if (segments.size() == 1) {
      readable_ = source.substr(segments[0].span.start);
      size_ = length(segments[0].span);
      return;
    }
    joined_.clear();
    starts_.clear();
    for (const Segment& segment : segments) {
      starts_.push_back(joined_.size());
      joined_ += slice(source, segment.span);
    }
    size_ = joined_.size();
    readable_ = joined_.append(spare_bytes, '\0');
  }

  [[nodiscard]] std::string_view text() const { return {readable_.data(), size_}; }
  // The text, and then whatever else can be read: a vector scan may run on into that.
  [[nodiscard]] std::string_view readable() const { return readable_; }

  // The source bytes from the first byte of `span` to its last, with any markers between them.
  [[nodiscard, gnu::always_inline]] Span to_source(Span span) const {
    if (segments_.size() == 1) {
      return {span.start + segments_[0].span.start, span.end + segments_[0].span.start};
    }
    return joined_to_source(span);
  }

  // Calls `take` with each stretch of source bytes that `span`, which is not empty, is made of.
  template <class Take>
  [[gnu::always_inline]] void each_piece(Span span, Take take) const {
    if (segments_.size() == 1) return take(to_source(span));
    for (std::size_t index = segment_at(span.start); span.start < span.end; ++index) {
      const std::size_t by = shift(index);
      const Span piece{span.start + by, std::min(span.end + by, segments_[index].span.end)};
      if (piece.start < piece.end) take(piece);
      span.start = piece.end - by;
    }
  }

 private:
  static constexpr std::size_t spare_bytes = 64;

  [[nodiscard]] Span joined_to_source(Span span) const {
    const std::size_t start = span.start + shift(segment_at(span.start));
    return {start, span.start == span.end ? start : span.end + shift(segment_at(span.end - 1))};
  }

  [[nodiscard]] std::size_t segment_at(std::size_t offset) const {
    return std::upper_bound(starts_.begin(), starts_.end(), offset) - starts_.begin() - 1;
  }

  [[nodiscard]] std::size_t shift(std::size_t index) const {
    return segments_[index].span.start - starts_[index];
  }

  std::span<const Segment> segments_;
  std::string_view readable_;
  std::size_t size_ = 0;
  std::string joined_;
  std::vector<std::size_t> starts_;  // Of each segment, in `joined_`.
};

}  // namespace verbatim::markdown
