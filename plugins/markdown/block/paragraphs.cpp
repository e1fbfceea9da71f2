// Paragraphs, and what they can turn out to be or to start with: setext headings, link reference
// definitions and the markers of tasks.
#include <algorithm>
#include <string>

#include "markdown/block/parser.hpp"
#include "markdown/syntax/link.hpp"

namespace verbatim::markdown {

// A line that did not continue every container continues the paragraph all the same.
void BlockParser::add_paragraph_line() {
  const Span line = line_.span();
  if (leaf_ != Leaf::paragraph) open_leaf(Leaf::paragraph, Kind::paragraph, line);
  blocks_.nodes.back().span.end = line.end;
  append({line.start, line_.next()});
  last_paragraph_line_ = line.start;
}

bool BlockParser::underline_paragraph() {
  if (!is_in_paragraph()) return false;
  const std::optional<std::uint8_t> level = scan_underline(line_.text());
  if (!level) return false;

  leaf_ = Leaf::none;
  if (!finish_content()) return false;
  Block& heading = blocks_.nodes.back();
  if (blocks_.dialect >= Dialect::extended)
    drop_content_from(without_attributes(source_, heading.span).end);
  heading.kind = Kind::heading;
  heading.traits.level = *level;
  heading.span.end = line_.span().end;
  extend_container(heading.span.end);
  return true;
}

void BlockParser::close_paragraph() {
  if (finish_content()) take_task_marker();
}

// Trims the paragraph and takes the definitions out. Returns whether anything is left of it.
bool BlockParser::finish_content() {
  Span& span = blocks_.nodes.back().span;
  span = trim(source_, span);
  drop_content_from(span.end);
  extend_container(span.end);
  if (source_[span.start] == '[') take_definitions();
  return blocks_.nodes.back().kind == Kind::paragraph;
}

void BlockParser::take_definitions() {
  Block paragraph = blocks_.nodes.back();
  content_.assign(source_, blocks_.segments_of(blocks_.nodes.size() - 1));
  const std::string_view text = content_.text();

  std::size_t at = 0;
  while (const std::optional<Part> label = scan_label(text, at)) {
    const std::optional<LinkTail> tail = scan_definition_tail(text, label->end);
    if (!tail || skip_white(text, label->inner.start) == label->inner.end) break;

    Definition definition{std::string(slice(text, label->inner)),
                          content_.to_source(tail->destination)};
    if (tail->title) definition.title = slice(text, *tail->title);
    if (++definitions_ <= most_kept_) blocks_.definitions.add_link(std::move(definition));

    // The first definition takes the place of the paragraph.
    Block& block = at == 0 ? blocks_.nodes.back() : add(Kind::definition, {});
    block = {content_.to_source({at, tail->end}), paragraph.first_segment, paragraph.depth,
             Kind::definition};
    at = skip_white(text, tail->end);
  }
  if (at == 0) return;

  if (at == text.size()) return blocks_.segments.resize(paragraph.first_segment);
  paragraph.span = content_.to_source({at, text.size()});
  add(Kind::definition, {}) = paragraph;
  drop_content_before(paragraph.span.start);
}

void BlockParser::take_task_marker() {
  if (blocks_.dialect == Dialect::commonmark || containers_.empty()) return;
  const Container& parent = containers_.back();
  if (parent.kind != Kind::item || parent.block + 2 != blocks_.nodes.size()) return;

  Block& paragraph = blocks_.nodes.back();
  const std::string_view text = slice(source_, paragraph.span);
  const bool is_checked = text.starts_with("[x]") || text.starts_with("[X]");
  if ((!is_checked && !text.starts_with("[ ]")) || !is_white(peek(text, 3))) return;

  Traits& item = blocks_.nodes[parent.block].traits;
  item.is_task = true;
  item.is_checked = is_checked;
  content_.assign(source_, blocks_.segments_of(blocks_.nodes.size() - 1));
  paragraph.span = content_.to_source(trim(content_.text(), {3, content_.text().size()}));
  drop_content_before(paragraph.span.start);
}

}  // namespace verbatim::markdown
