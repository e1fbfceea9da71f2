// Code blocks, HTML blocks, ATX headings and rules.
#include <utility>

#include "markdown/block/parser.hpp"

namespace verbatim::markdown {

// Gives the line to an open block in which no other block can start.
bool BlockParser::continue_literal() {
  if (leaf_ == Leaf::fenced_code) {
    continue_fenced_code();
  } else if (leaf_ == Leaf::html && !(line_.is_blank() && ends_at_blank_line(html_))) {
    continue_html();
  } else {
    return false;
  }
  return true;
}

void BlockParser::continue_fenced_code() {
  blocks_.nodes.back().span.end = line_.span().end;
  if (line_.first() == fence_.mark && line_.indent() < code_indent_ &&
      closes_fence(fence_, line_.text())) {
    return close_leaf();
  }
  line_.take_indent(fence_indent_);
  append(line_.rest(), line_.padding());
}

void BlockParser::continue_html() {
  if (!line_.is_blank()) blocks_.nodes.back().span.end = line_.span().end;
  append(line_.rest());
  if (ends_html_block(html_, line_.text())) close_leaf();
}

bool BlockParser::start_leaf() {
  switch (line_.first()) {
    case '#':
      return start_atx_heading();
    case '`':
    case '~':
      return start_fenced_code();
    case '<':
      return start_html();
    case '=':
    case '-':
      return underline_paragraph() || start_rule();
    case '*':
    case '_':
      return start_rule();
    default:
      return false;
  }
}

bool BlockParser::start_atx_heading() {
  const std::optional<AtxHeading> heading = scan_atx_heading(line_.text());
  if (!heading) return false;
  const Span line = line_.span();
  open_leaf(Leaf::none, Kind::heading, line, {.level = heading->level});
  const Span content{line.start + heading->content.start, line.start + heading->content.end};
  append(blocks_.dialect >= Dialect::extended ? without_attributes(source_, content) : content);
  return true;
}

bool BlockParser::start_fenced_code() {
  const std::optional<Fence> fence = scan_fence(line_.text());
  if (!fence) return false;
  open_leaf(Leaf::fenced_code, Kind::code_block, line_.span(), {.is_fenced = true});
  fence_ = *fence;
  fence_indent_ = line_.indent();
  if (fence_indent_ == 0) take_lines_before({fence->mark, fence->mark});
  return true;
}

// Also continues it.
void BlockParser::start_indented_code() {
  if (leaf_ != Leaf::indented_code || !is_all_matched()) {
    open_leaf(Leaf::indented_code, Kind::code_block, line_.rest());
  }
  blocks_.nodes.back().span.end = line_.span().end;
  line_.take_indent(code_indent);
  append(line_.rest(), line_.padding());
}

bool BlockParser::start_html() {
  const std::optional<HtmlBlock> kind = html_block_start(line_.text());
  if (!kind || (kind == HtmlBlock::lone_tag && leaf_ == Leaf::paragraph)) return false;
  open_leaf(Leaf::html, Kind::html_block, line_.rest());
  html_ = *kind;
  continue_html();
  if (leaf_ == Leaf::html && kind == HtmlBlock::comment) take_lines_before({'-', '>'});
  return true;
}

// Outside any container, the lines before the first that could end a literal block are all its own,
// so they are taken in one step.
void BlockParser::take_lines_before(markup::BytePair closer) {
  if (!containers_.empty()) return;
  const std::size_t found = markup::find_pair(source_, line_.next(), closer);
  if (found == source_.size()) return;
  if (const Span lines = line_.skip_to_line_of(found); length(lines) > 0) append(lines);
}

bool BlockParser::start_rule() {
  const Span line = line_.span();
  if (line.start < no_rule_before_) return false;
  const RuleScan scan = scan_rule(line_.text());
  if (scan.is_rule) {
    open_leaf(Leaf::none, Kind::rule, line);
  } else {
    no_rule_before_ = line.start + scan.end;
  }
  return scan.is_rule;
}

// With Leaf::none, the block is whole already.
void BlockParser::open_leaf(Leaf leaf, Kind kind, Span span, Traits traits) {
  prepare_for(kind);
  add(kind, span, traits);
  leaf_ = leaf;
  leaf_block_ = blocks_.nodes.size() - 1;
  if (leaf == Leaf::none) extend_container(span.end);
}

void BlockParser::close_leaf() {
  const Leaf leaf = std::exchange(leaf_, Leaf::none);
  if (leaf == Leaf::none) return;
  if (leaf == Leaf::paragraph) return close_paragraph();

  const std::size_t end = blocks_.nodes[leaf_block_].span.end;
  if (leaf == Leaf::indented_code || leaf == Leaf::html) drop_content_from(next_line(source_, end));
  extend_container(end);
}

}  // namespace verbatim::markdown
