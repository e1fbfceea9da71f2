#include "markdown/raw_html.hpp"

namespace verbatim::markdown {

void RawHtml::add(Span piece) {
  const Span gap{pieces_.empty() ? piece.start : pieces_.back().end, piece.start};
  if (slice(source_, gap).find('>') != std::string_view::npos) {
    if (unquoted_.empty()) unquoted_ = source_;
    std::fill_n(unquoted_.begin() + gap.start, length(gap), ' ');
  }
  pieces_.push_back(piece);
}

}  // namespace verbatim::markdown
