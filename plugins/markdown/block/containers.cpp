// Quotes, lists and footnote definitions.
#include <algorithm>

#include "markdown/block/parser.hpp"
#include "markdown/syntax/link.hpp"

namespace verbatim::markdown {

void BlockParser::match_containers() {
  for (matched_ = 0; !is_all_matched(); ++matched_) {
    if (line_.is_blank() && line_.indent() == 0) return match_blank_rest();
    if (!continues(containers_[matched_])) return;
  }
}

// A line with nothing left continues every container up to the next quote. Going there in one step
// keeps many blank lines in a deep list linear.
void BlockParser::match_blank_rest() {
  const auto quote = std::lower_bound(quotes_.begin(), quotes_.end(), matched_);
  if (quote != quotes_.end()) {
    matched_ = *quote;
  } else {
    matched_ = containers_.size() - (continues(containers_.back()) ? 0 : 1);
  }
}

bool BlockParser::continues(const Container& container) {
  if (container.kind == Kind::list) return true;
  if (container.kind == Kind::quote) {
    if (line_.indent() >= code_indent || line_.first() != '>') return false;
    blocks_.nodes[container.block].span.end = line_.span().start + 1;
    line_.take_marker(1);
    line_.take_indent(1);
    return true;
  }
  // An item can start with one blank line, but not with two.
  const bool is_empty_item = container.kind == Kind::item && !container.has_child;
  if (line_.is_blank() ? is_empty_item : line_.indent() < container.indent) return false;
  line_.take_indent(container.indent);
  return true;
}

bool BlockParser::start_container() {
  switch (line_.first()) {
    case '>':
      return start_quote();
    case '[':
      return start_footnote_definition();
    default:
      return start_item();
  }
}

bool BlockParser::start_quote() {
  const std::size_t start = line_.span().start;
  open_container(Kind::quote, {start, start + 1});
  quotes_.push_back(containers_.size() - 1);
  line_.take_marker(1);
  line_.take_indent(1);
  return true;
}

bool BlockParser::start_item() {
  const std::optional<ListMarker> marker = scan_list_marker(line_.text());
  if (!marker) return false;
  const Span span{line_.span().start, line_.span().start + marker->size};
  const bool is_empty = skip_blanks(source_, span.end) == line_.span().end;
  if (is_in_paragraph() && (is_empty || marker->number.value_or(1) != 1)) return false;

  close_unmatched();
  if (containers_.empty() || containers_.back().mark != marker->mark) {
    open_container(Kind::list, span, 0, marker->mark);
    blocks_.nodes.back().traits.is_ordered = marker->number.has_value();
  }
  const std::size_t width = line_.indent() + marker->size;
  line_.take_marker(marker->size);
  // A wider gap is the indentation of code.
  const std::size_t gap = is_empty || line_.indent() > code_indent ? 1 : line_.indent();
  open_container(Kind::item, span, width + gap);
  line_.take_indent(gap);
  return true;
}

bool BlockParser::start_footnote_definition() {
  if (blocks_.dialect == Dialect::commonmark) return false;
  const std::string_view text = line_.text();
  const std::optional<Part> label = scan_footnote_label(text, 0);
  if (!label || peek(text, label->end) != ':') return false;

  blocks_.definitions.add_footnote(slice(text, label->inner));
  const std::size_t start = line_.span().start;
  open_container(Kind::footnote_definition, {start, start + label->end + 1}, code_indent);
  line_.take_marker(label->end + 1);
  line_.take_indent(line_.indent());
  return true;
}

void BlockParser::open_container(Kind kind, Span marker, std::size_t indent, char mark) {
  prepare_for(kind);
  add(kind, marker);
  containers_.emplace_back(blocks_.nodes.size() - 1, indent, kind, mark);
  matched_ = containers_.size();
}

void BlockParser::close_container() {
  const Container closed = containers_.back();
  containers_.pop_back();
  if (closed.kind == Kind::quote) quotes_.pop_back();
  matched_ = std::min(matched_, containers_.size());
  extend_container(blocks_.nodes[closed.block].span.end);
}

}  // namespace verbatim::markdown
