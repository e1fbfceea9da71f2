#include "markdown/raw_html.hpp"

#include "markdown/walk.hpp"
#include "markup/find_tag.hpp"

namespace verbatim::markdown {
namespace {

class EndTagFinder final : public Visitor {
 public:
  explicit EndTagFinder(std::string_view source) : source_(source) {}

  void enter(const Node& node) override { is_in_html_ = is_raw_html(node.kind); }
  void leave(Kind /*kind*/, Span /*span*/) override { is_in_html_ = false; }
  void replacement(Span /*span*/, std::string_view /*text*/) override {}

  void text(Span span) override {
    if (!is_in_html_) return;
    const std::string_view html = source_.substr(0, span.end);
    for (std::size_t at = span.start; (at = html.find("</", at)) != std::string_view::npos;) {
      const Span name{at + 2, markup::tag_name_end(html, at)};
      found[static_cast<std::size_t>(markup::find_tag(html, name))] = at;
      at = name.end - 1;  // The name may end in the `<` of the next one.
    }
  }

  LastEndTags found{};

 private:
  std::string_view source_;
  bool is_in_html_ = false;
};

}  // namespace

void RawHtml::add(Span piece) {
  const Span gap{pieces_.empty() ? piece.start : pieces_.back().end, piece.start};
  if (slice(source_, gap).find('>') != std::string_view::npos) {
    if (unquoted_.empty()) unquoted_ = source_;
    std::fill_n(unquoted_.begin() + gap.start, length(gap), ' ');
  }
  pieces_.push_back(piece);
}

LastEndTags find_last_end_tags(const Blocks& blocks, const plugin::Limits& limits) {
  EndTagFinder finder(blocks.source);
  walk(blocks, limits, finder);
  return finder.found;
}

}  // namespace verbatim::markdown
