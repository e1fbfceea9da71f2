// Cuts XML into its markup and its text. Expat has no spans for attributes and loses undefined
// entities, so the spans come from here. On a source that is not well-formed the events are safe,
// and mean nothing.
#pragma once

#include <string_view>

#include "markup/attributes.hpp"
#include "markup/budget.hpp"
#include "markup/doctype.hpp"
#include "markup/plain_tag.hpp"
#include "markup/tree.hpp"

namespace verbatim::xml {

using markup::NodeKind;
using markup::Span;

// What Scanner calls. Derive from this, and hide the functions of interest.
struct IgnoreEvents {
  void open(Span /*start_tag*/) {}
  // Is offered a plain tag (see plain_tag.hpp) first. If it returns true, `open` is not called, and
  // nor is `close` for a tag that ends in `/>`.
  static bool take_plain(Span /*start_tag*/, bool /*is_empty*/) { return false; }
  // `end_tag` is empty if the start tag ended in `/>`.
  void close(Span /*end_tag*/) {}
  void text(Span /*span*/) {}
  // A CDATA section, whose kind is `text`, a comment, a processing instruction or the doctype.
  void other(NodeKind /*kind*/, Span /*span*/, Span /*content*/) {}
};

template <class Handler>
class Scanner {
 public:
  Scanner(std::string_view xml, const plugin::Limits& limits, Handler& handler)
      : xml_(xml),
        budget_(limits),
        subset_bytes_(limits.internal_subset_bytes),
        handler_(handler) {}

  // Returns the number of nodes.
  std::uint64_t run() {
    while (at_ < xml_.size()) {
      const char next = at_ + 1 < xml_.size() ? xml_[at_ + 1] : '\0';
      if (xml_[at_] != '<') {
        text();
      } else if (next == '/') {
        end_tag();
      } else if (next == '!' || next == '?') {
        declaration();
      } else {
        start_tag();
      }
    }
    return budget_.nodes();
  }

 private:
  Span advance_to(std::size_t end) {
    const std::size_t start = std::exchange(at_, std::min(end, xml_.size()));
    return {start, at_};
  }

  // The position after the first `>` that is not within quotes.
  [[nodiscard, gnu::always_inline]] std::size_t end_of_markup() const {
    std::size_t at = markup::find_any<'>', '"', '\''>(xml_, at_);
    while (at < xml_.size() && xml_[at] != '>') {
      at = xml_[at] == '"' ? markup::find_any<'"'>(xml_, at + 1)
                           : markup::find_any<'\''>(xml_, at + 1);
      at = markup::find_any<'>', '"', '\''>(xml_, at + 1);
    }
    return at + 1;
  }

  void text() {
    const Span span = advance_to(markup::find_any<'<'>(xml_, at_));
    budget_.count_node();
    budget_.check_string(markup::length(span));
    handler_.text(span);
  }

  void start_tag() {
    const std::size_t plain_end = markup::end_of_plain_tag(xml_, at_);
    const bool is_plain = plain_end != markup::not_plain;
    const Span tag = advance_to(is_plain ? plain_end : end_of_markup());
    budget_.count_node();
    budget_.check_depth(depth_ + 1);
    budget_.check_tag(xml_, tag);
    const bool is_empty = xml_[tag.end - 1] == '>' && xml_[tag.end - 2] == '/';
    if (!is_empty) ++depth_;
    if (is_plain && handler_.take_plain(tag, is_empty)) return;
    handler_.open(tag);
    if (is_empty) handler_.close({tag.end, tag.end});
  }

  void end_tag() {
    const Span tag = advance_to(markup::find_any<'>'>(xml_, at_) + 1);
    if (depth_ == 0) return;
    --depth_;
    handler_.close(tag);
  }

  void declaration() {
    const std::string_view rest = xml_.substr(at_);
    if (rest.starts_with("<!--")) return enclosed(NodeKind::comment, "<!--", "-->");
    if (rest.starts_with("<![CDATA[")) return enclosed(NodeKind::text, "<![CDATA[", "]]>");
    if (rest.starts_with("<?")) return enclosed(NodeKind::instruction, "<?", "?>");
    const auto [whole, subset] = markup::scan_xml_doctype(xml_, at_);
    if (rest.starts_with("<!DOCTYPE")) markup::check_internal_subset(xml_, subset, subset_bytes_);
    const Span span = advance_to(whole.end);
    other(NodeKind::doctype, span, span);
  }

  void enclosed(NodeKind kind, std::string_view opener, std::string_view closer) {
    const std::size_t start = at_ + opener.size();
    const std::size_t end = std::min(xml_.find(closer, start), xml_.size());
    other(kind, advance_to(end + closer.size()), {start, end});
  }

  void other(NodeKind kind, Span span, Span content) {
    budget_.count_node();
    budget_.check_string(markup::length(content));
    handler_.other(kind, span, content);
  }

  std::string_view xml_;
  markup::Budget budget_;
  std::uint64_t subset_bytes_;
  Handler& handler_;
  std::size_t at_ = 0;
  std::uint64_t depth_ = 0;
};

inline std::string_view name_in(std::string_view xml, Span start_tag) {
  const std::size_t end = std::min(markup::tag_name_end(xml, start_tag.start), xml.size());
  return markup::slice(xml, {start_tag.start + 1, end});
}

}  // namespace verbatim::xml
