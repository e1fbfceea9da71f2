// The part of Flow that puts paragraphs into blocks.
#include "office/flow/flow.hpp"

namespace verbatim::office {

void Flow::end_paragraph(const Paragraph& paragraph) {
  write_paragraph(paragraph);
  if (!embedded_.empty()) write_embedded();
}

void Flow::write_paragraph(const Paragraph& paragraph) {
  Block block = paragraph.block;
  if (block == Block::code && !frames_.empty() && frames_.back().block == Block::cell) {
    block = Block::paragraph;
  }
  if (block == Block::code && is_in_implied(Block::code)) {
    content_.mark(Mark::hard_line);
    return write_line();
  }
  if (!has_text() && paragraph.label.empty()) {
    line_.clear();
    return pieces_.clear();
  }

  bool needs_block = true;
  if (paragraph.item && block != Block::heading) {
    needs_block = !enter_item(*paragraph.item, paragraph.span);
  } else if (block != Block::quote || !is_in_implied(Block::quote)) {
    close_implied();
    if (block == Block::quote || block == Block::code) push_frame({block, true}, {}, {});
    needs_block = block != Block::code;
  }

  if (block == Block::heading) {
    content_.open(block, paragraph.span, {{"level", paragraph.heading_level}});
  } else if (needs_block) {
    content_.open(block == Block::caption ? block : Block::paragraph, paragraph.span);
  }
  write_label(paragraph);
  write_line();
  if (needs_block) content_.close();
}

void Flow::end_bare() {
  close_implied();
  write_line();
  if (!embedded_.empty()) write_embedded();
}

void Flow::write_label(const Paragraph& paragraph) {
  if (paragraph.label.empty()) return;
  spend(paragraph.label.size());
  content_.open(Block::label);
  content_.generated(paragraph.label_cause, paragraph.label);
  content_.close();
  content_.mark(Mark::space);
}

// Returns whether it has started an item.
bool Flow::enter_item(const ListItem& item, std::optional<Span> span) {
  if (!is_in_implied(Block::item)) close_implied();
  while (is_in_implied(Block::item) && frames_.back().item.level > item.level) {
    pop_frame();
    pop_frame();
  }
  if (is_in_implied(Block::item) && frames_.back().item.level == item.level) {
    if (item.continues) return false;
    const ListItem before = frames_.back().item;
    pop_frame();
    // A list counts on by one, so that whoever numbers it again gets the same numbers.
    const bool follows = item.number ? before.number == *item.number - 1 : !before.number;
    if (!follows) pop_frame();
  } else if (item.continues) {
    return false;
  }

  if (!is_in_implied(Block::list)) {
    push_frame({Block::list, true}, {}, {{"ordered", item.number.has_value()}});
  }
  if (item.number) {
    push_frame({Block::item, true, item}, span, {{"number", *item.number}});
  } else {
    push_frame({Block::item, true, item}, span, {});
  }
  return true;
}

bool Flow::is_in_implied(Block block) const {
  return !frames_.empty() && frames_.back().is_implied && frames_.back().block == block;
}

void Flow::push_frame(const Frame& frame, const std::optional<Span>& span,
                      plugin::Content::Fields fields) {
  constexpr std::size_t bytes_of_anchors = 16;
  spend(bytes_of_anchors);
  content_.open(frame.block, span, fields);
  Frame& opened = frames_.emplace_back();
  opened.block = frame.block;
  opened.is_implied = frame.is_implied;
  if (frame.block == Block::item) opened.item = frame.item;
  if (frame.block == Block::cell) ++open_cells_;
}

void Flow::pop_frame() {
  content_.close();
  if (frames_.back().block == Block::cell) --open_cells_;
  frames_.pop_back();
}

void Flow::close_implied() {
  while (!frames_.empty() && frames_.back().is_implied) pop_frame();
}

void Flow::settle() {
  if (!pieces_.empty()) end_paragraph();
  close_implied();
}

void Flow::open(Block block, const std::optional<Span>& span, plugin::Content::Fields fields) {
  settle();
  push_frame({block, false}, span, fields);
}

void Flow::open_cell(const TableCell& cell) {
  open(Block::cell, cell.span,
       {{"header", cell.is_header},
        {"gridColumn", cell.column},
        {"rowSpan", cell.row_span},
        {"colSpan", cell.column_span}});
}

void Flow::open_note(const std::string& kind, const std::string& label, Span span) {
  place(label.empty() ? kind : kind + ' ' + label);
  open(Block::note, span, {{"label", label}});
}

void Flow::label_note(const std::string& label, Span cause) {
  generated(cause, '[' + label + ']', {.is_label = true});
  mark(Mark::space);
}

void Flow::open_comment(Span span, std::string_view author) {
  const std::string label = author.empty() ? "Comment" : "Comment by " + std::string(author);
  spend(label.size());
  open(Block::note, span, {{"label", label}});
}

void Flow::close() {
  settle();
  pop_frame();
}

void Flow::page(Span span) { content().page(span.start); }

void Flow::place(std::string_view name) {
  spend(name.size());
  content().place(name);
}

void Flow::set_main(bool is_main) { content().set_main(is_main); }

plugin::Content& Flow::content() {
  settle();
  return content_;
}

void Flow::warn_once(std::string_view code, std::string_view message, Span span) {
  if (std::ranges::count(warned_of_, code) != 0) return;
  warned_of_.push_back(code);
  warn(code, message, span);
}

void Flow::warn_of_hidden_text(Span span) {
  warn_once("hidden-text", "text that is formatted as hidden is left out, first here", span);
}

Element Flow::read_once(const Member* member, const package::Vocabulary& vocabulary,
                        std::string_view what, Span reference) {
  if (member == nullptr) {
    warn("missing-part", std::string(what) + " is not in the package", reference);
    return {};
  }
  if (parts_.has_read(*member)) return {};
  return parts_.unless_damaged(*member, [&] { return parts_.read_xml(member, vocabulary); })
      .value_or(Element());
}

}  // namespace verbatim::office
