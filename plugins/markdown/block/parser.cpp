#include "markdown/block/parser.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "markdown/front_matter/front_matter.hpp"
#include "markup/utf8.hpp"

namespace verbatim::markdown {

BlockParser::BlockParser(std::string_view source, Dialect dialect, const plugin::Limits& limits,
                         std::size_t most_kept, Watcher watcher)
    : source_(source),
      budget_(limits),
      blocks_{source, dialect},
      most_kept_(most_kept),
      watcher_(std::move(watcher)),
      code_indent_(dialect == Dialect::mdx ? SIZE_MAX : code_indent),
      line_(source) {
  constexpr std::size_t bytes_per_block = 48;  // Dense prose; a guess that saves regrowing.
  blocks_.nodes.reserve(std::min(source.size() / bytes_per_block, most_kept));
  blocks_.segments.reserve(blocks_.nodes.capacity());
}

Blocks BlockParser::parse() {
  std::size_t at = markup::bom_length(source_);
  if (blocks_.dialect != Dialect::commonmark) {
    if (const std::optional<FrontMatter> front_matter = find_front_matter(source_)) {
      add(Kind::front_matter, front_matter->span);
      at = next_line(source_, front_matter->span.end);
    }
  }
  for (; at < source_.size(); at = line_.next()) {
    line_.read(at);
    read_line();
  }
  matched_ = 0;
  close_unmatched();
  if (is_only_counting_) show_last_block();
  return std::move(blocks_);
}

[[gnu::always_inline]] inline void BlockParser::read_line() {
  if (!containers_.empty()) match_containers();
  if (is_all_matched() && continue_literal()) return;
  if (line_.is_blank()) return read_blank_line();
  read_text_line();
  blank_below_.reset();
}

[[gnu::always_inline]] inline void BlockParser::read_blank_line() {
  if (leaf_ == Leaf::indented_code && is_all_matched()) {
    line_.take_indent(code_indent);
    append(line_.rest(), line_.padding());
  } else {
    close_unmatched();
  }
  blank_below_ = quotes_.empty() ? 0 : quotes_.back() + 1;
}

[[gnu::always_inline]] inline void BlockParser::read_text_line() {
  const bool is_extended = blocks_.dialect >= Dialect::extended;
  if (is_extended && read_extended_line()) return;
  // No block starts with a letter, and most lines do.
  while (line_.indent() < code_indent_ && !markup::is_alpha(line_.first())) {
    if (start_leaf()) return;
    if (!start_container()) {
      if (start_table()) return;
      break;
    }
    if (line_.is_blank() || (is_extended && read_extended_line())) return;
  }
  if (leaf_ != Leaf::paragraph && line_.indent() >= code_indent_) {
    start_indented_code();
  } else if (leaf_ == Leaf::table && is_all_matched()) {
    add_row(line_.span(), false);
  } else {
    add_paragraph_line();
  }
}

void BlockParser::close_unmatched() {
  close_leaf();
  while (!is_all_matched()) close_container();
}

// Closes what cannot hold a new block of this kind, and notes a blank line within a list.
void BlockParser::prepare_for(Kind kind) {
  close_unmatched();
  if (kind != Kind::item && !containers_.empty() && containers_.back().kind == Kind::list) {
    close_container();
  }
  if (containers_.empty()) return;

  Container& parent = containers_.back();
  const bool follows_blank = blank_below_ && *blank_below_ < containers_.size();
  if (follows_blank && parent.has_child &&
      (parent.kind == Kind::list || parent.kind == Kind::item)) {
    const Container& list = parent.kind == Kind::item ? containers_.end()[-2] : parent;
    blocks_.nodes[list.block].traits.is_loose = true;
  }
  parent.has_child = true;
}

Block& BlockParser::add(Kind kind, Span span, Traits traits, std::size_t below_container) {
  const std::size_t depth = containers_.size() + below_container;
  budget_.count_node();
  budget_.check_depth(depth + 1);

  is_only_counting_ = is_only_counting_ || blocks_.nodes.size() >= most_kept_;
  if (is_only_counting_) {
    show_last_block();
    const std::size_t outside = containers_.empty() ? 0 : containers_.back().block + 1;
    blocks_.nodes.resize(below_container > 0 ? leaf_block_ + 1 : outside);
    // Definitions are cut from content that is still being read.
    if (kind != Kind::definition) blocks_.segments.clear();
  }
  return blocks_.nodes.emplace_back(span, blocks_.segments.size(),
                                    static_cast<std::uint32_t>(depth), kind, traits);
}

void BlockParser::show_last_block() const {
  if (!watcher_ || blocks_.nodes.empty()) return;
  watcher_(blocks_.nodes.back(), blocks_.segments_of(blocks_.nodes.size() - 1));
}

// Adds to the content of the last block.
void BlockParser::append(Span span, std::uint8_t padding) {
  std::vector<Segment>& segments = blocks_.segments;
  const bool touches = segments.size() > blocks_.nodes.back().first_segment &&
                       segments.back().span.end == span.start;
  if (touches) {
    segments.back().span.end = span.end;
  } else {
    segments.emplace_back(span, padding);
  }
}

// Some of the last block's content must lie at or after `offset`.
void BlockParser::drop_content_before(std::size_t offset) {
  std::vector<Segment>& segments = blocks_.segments;
  const auto first = segments.begin() + blocks_.nodes.back().first_segment;
  const auto kept = std::find_if(first, segments.end(), [offset](const Segment& segment) {
    return segment.span.end > offset;
  });
  kept->span.start = offset;
  segments.erase(first, kept);
}

void BlockParser::drop_content_from(std::size_t offset) {
  std::vector<Segment>& segments = blocks_.segments;
  for (; segments.size() > blocks_.nodes.back().first_segment; segments.pop_back()) {
    Span& last = segments.back().span;
    last.end = std::min<std::size_t>(last.end, offset);
    if (last.start < offset) return;
  }
}

// Makes the innermost container reach as far as a child that has ended.
void BlockParser::extend_container(std::size_t end) {
  if (containers_.empty()) return;
  Span& span = blocks_.nodes[containers_.back().block].span;
  span.end = std::max<std::size_t>(span.end, end);
}

}  // namespace verbatim::markdown
