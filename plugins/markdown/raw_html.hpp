// Getting raw HTML out of Markdown, in a form that plugins/markup can read.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "markdown/node.hpp"

namespace verbatim::markdown {

// One HTML block or inline tag. In a quote or a list it is in pieces, with markers and indentation
// between them. Those are read as white space, so that every offset stays that of the source.
class RawHtml {
 public:
  explicit RawHtml(std::string_view source) : source_(source) {}

  void clear() { pieces_.clear(); }
  void add(Span piece);

  [[nodiscard]] std::size_t start() const { return pieces_.front().start; }
  // The source up to the end of the last piece, without the quote markers between the pieces.
  [[nodiscard]] std::string_view html() const {
    return (unquoted_.empty() ? source_ : unquoted_).substr(0, pieces_.back().end);
  }

  // Calls `take` with each part of `span` that lies within a piece.
  template <class Take>
  void each_part(Span span, Take take) const {
    auto piece = std::partition_point(pieces_.begin(), pieces_.end(),
                                      [&](Span candidate) { return candidate.end <= span.start; });
    for (; piece != pieces_.end() && piece->start < span.end; ++piece) {
      take(Span{std::max(span.start, piece->start), std::min(span.end, piece->end)});
    }
  }

 private:
  std::string_view source_;
  std::vector<Span> pieces_;
  std::string unquoted_;  // A copy of the source, made only if a quote marker has to go.
};

}  // namespace verbatim::markdown
