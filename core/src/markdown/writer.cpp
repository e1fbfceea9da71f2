#include "markdown/writer.hpp"

#include <algorithm>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// Whether a label is one sign that says no more than Markdown's own bullet. A square may be a check
// box.
bool is_bullet(std::string_view label) {
  constexpr std::string_view bullets = " - * – · • ◦ ∗ ‣ ⁃ ▪ ● ◆ ❖ ➢ ➤ ► ▶ ▸ ・ ";
  return !label.empty() && bullets.find(' ' + std::string(label) + ' ') != std::string_view::npos;
}

}  // namespace

MarkdownWriter::MarkdownWriter(const Rendition& rendition, std::string_view url)
    : rendition_(rendition),
      structure_(*rendition.structure),
      text_(rendition.text),
      inlines_(rendition, rendition.metadata.value().link_base(url), lines_) {}

std::string MarkdownWriter::write(Slice wanted, bool only_main) {
  std::vector<Slice> selection;
  for (const Slice region : only_main ? rendition_.main.value() : std::vector{wanted}) {
    if (const Slice shared = region.within(wanted); shared.size() > 0) selection.push_back(shared);
  }
  // A document of nothing but images has no text to select.
  if (text_.empty()) selection.push_back(wanted);
  return write(selection);
}

std::string MarkdownWriter::write(std::span<const Slice> selection) {
  lines_ = {};
  selection_ = selection;
  written_ = 0;
  last_item_ = {};
  // Blocks say which breaks are within a paragraph. Without them, only the text can.
  write_content(0, structure_.has_paragraphs() ? Breaks::paragraphs : Breaks::lines);
  return std::move(lines_.text);
}

std::optional<Slice> MarkdownWriter::context_of(const Structure& structure, std::size_t index) {
  const Block block = structure[index];
  // A footnote is known by its label, and a row is as wide as all of its cells.
  if (block.type == BlockType::note) return Slice{block.slice.start, block.slice.start};
  if (block.type == BlockType::row && !structure[block.parent].is_layout) return block.slice;
  if (block.type != BlockType::table || block.is_layout) return std::nullopt;
  std::size_t row = index + 1;  // It has one, or it would be layout.
  while (structure[row].type != BlockType::row) row = structure[row].after;
  Slice header = structure[row].slice;
  const std::size_t limit = header.start + longest_repeated_header;
  for (; row < block.after && structure[row].is_header && header.end <= limit;
       row = structure[row].after) {
    header.end = structure[row].slice.end;
  }
  return Slice{header.start, std::min(header.end, limit)};
}

// ---- What is selected ----

// Those that touch the slice.
std::span<const Slice> MarkdownWriter::selected_in(Slice slice) const {
  const auto first =
      std::ranges::partition_point(selection_, [&](Slice one) { return one.end < slice.start; });
  const auto last = std::partition_point(first, selection_.end(),
                                         [&](Slice one) { return one.start <= slice.end; });
  return {first, last};
}

// From its first selected text to its last.
Slice MarkdownWriter::clipped(Slice slice) const {
  slice.start = std::clamp(written_, slice.start, slice.end);
  const std::span<const Slice> selected = selected_in(slice);
  if (selected.empty()) return {slice.end, slice.end};
  return {std::max(slice.start, selected.front().start), std::min(slice.end, selected.back().end)};
}

// ---- Blocks ----

void MarkdownWriter::write_content(std::size_t parent, Breaks breaks) {
  const Block whole = structure_[parent];
  const std::span<const Slice> selected = selected_in(whole.slice);
  if (selected.empty()) return;
  const Table* table = whole.type == BlockType::table ? &table_at(parent) : nullptr;

  std::size_t done = whole.slice.start;
  std::size_t first_mark = structure_.child_from(parent, selected.front().start);
  if (first_mark > parent + 1) done = selected.front().start;
  std::size_t child = first_mark;
  const auto write_text_until = [&](std::size_t end) {
    write_text({std::min(done, end), end}, structure_.between(first_mark, child), breaks);
  };
  while (child < whole.after && structure_[child].slice.start <= selected.back().end) {
    if (structure_[child].is_inline) {
      child = structure_[child].after;
      continue;
    }
    write_text_until(structure_[child].slice.start);
    if (table != nullptr && !table->is_layout() && structure_[child].type == BlockType::row) {
      write_table(*table);
      child = table->rows().back().block;
    } else {
      write_block(child, breaks);
    }
    done = structure_[child].slice.end;
    first_mark = child = structure_[child].after;
  }
  write_text_until(whole.slice.end);
}

void MarkdownWriter::write_block(std::size_t index, Breaks breaks) {
  const Block block = structure_[index];
  switch (block.type) {
    case BlockType::heading:
      heading_level_ = std::clamp<std::int64_t>(block.number, 1, 6);
      write_content(index, Breaks::lines);
      heading_level_ = 0;
      return;
    case BlockType::paragraph:
    case BlockType::term:
      return write_content(index, Breaks::lines);
    case BlockType::item:
      return write_item(index);
    case BlockType::code:
      return write_code(block);
    case BlockType::rule:
      if (!selected_in(block.slice).empty()) lines_.add_rule();
      return write_content(index, breaks);
    case BlockType::link:
      link_ = &block;
      write_content(index, breaks);
      link_ = nullptr;
      return;
    case BlockType::note:
      // A footnote has its label in its text, and needs nothing more to stand apart.
      if (index + 1 < block.after &&
          structure_.around(block.slice.start, BlockType::label, index)) {
        return write_content(index, Breaks::paragraphs);
      }
      [[fallthrough]];
    case BlockType::quote:
      lines_.open("> ", "> ");
      write_content(index, Breaks::paragraphs);
      lines_.close();
      return;
    default:
      return write_content(index, breaks);
  }
}

void MarkdownWriter::write_item(std::size_t index) {
  const Block item = structure_[index];
  if (selected_in(item.slice).empty()) return;
  const LastItem before = last_item_;
  const bool follows_item = before.blocks == lines_.blocks();
  std::string marker = marker_of(index);
  const LastItem own = last_item_;

  // Of the numbers, only a 1 can start a list in the line after a paragraph.
  const std::size_t start = item.slice.start;
  const bool has_blank_line = start >= 2 && text_.substr(start - 2, 2) == "\n\n";
  const bool is_nested = structure_[structure_[item.parent].parent].type == BlockType::item;
  lines_.set_tight(!has_blank_line &&
                   (follows_item || (is_nested && (marker[0] == '-' || marker.starts_with("1.")))));

  const std::size_t width = marker.find(' ') + 1;
  lines_.open(std::move(marker), std::string(width, ' '));
  last_item_ = {};
  write_content(index, Breaks::lines);
  last_item_ = lines_.close() ? LastItem{own.number, own.delimiter, lines_.blocks()} : before;
  lines_.set_tight(false);
}

// Takes the item's number and check box out of its text, where Markdown has a marker for them.
std::string MarkdownWriter::marker_of(std::size_t index) {
  constexpr std::int64_t largest_number = 999'999'999;
  const Block item = structure_[index];
  Slice rest = item.slice;
  const auto take = [&](const std::string& label) {
    const std::string_view text = rest.of(text_);
    if (!text.starts_with(label) || text.size() == label.size() || !is_blank(text[label.size()]))
      return false;
    rest = trimmed(text_, {rest.start + label.size(), rest.end});
    written_ = rest.start;
    return true;
  };
  // Where the selection starts inside the item, its label is not repeated.
  const bool is_from_start = clipped(item.slice).start == item.slice.start;

  std::string marker = "- ";
  const std::int64_t number = item.number;
  const std::string digits = std::to_string(number);
  if (number >= 0 && number <= largest_number && is_from_start &&
      (take(digits + '.') || take(digits + ')') ||
       !structure_.around(rest.start, BlockType::label, index))) {
    // A reader counts on from the item before, unless another delimiter starts a new list.
    const bool follows = last_item_.blocks == lines_.blocks() && last_item_.number >= 0;
    const char kept = follows ? last_item_.delimiter : '.';
    const char other = kept == '.' ? ')' : '.';
    last_item_ = {number, follows && last_item_.number + 1 != number ? other : kept};
    marker = digits + last_item_.delimiter + ' ';
  } else {
    last_item_ = {-1};
    // A PDF has its bullets in its text.
    if (const auto label = structure_.around(rest.start, BlockType::label, index);
        label && is_from_start) {
      const std::string sign(structure_[*label].slice.of(text_));
      if (is_bullet(sign)) take(sign);
    }
  }
  if (item.is_checked && is_from_start) {
    take(*item.is_checked ? "[x]" : "[ ]");
    marker += *item.is_checked ? "[x] " : "[ ] ";
  }
  return marker;
}

void MarkdownWriter::write_code(const Block& code) {
  Slice slice = clipped(code.slice);
  if (trimmed(text_, slice).size() == 0) return;
  std::size_t line_start = slice.start;
  while (line_start > 0 && text_[line_start - 1] != '\n' && is_blank(text_[line_start - 1]))
    --line_start;
  if (line_start == 0 || text_[line_start - 1] == '\n') slice.start = line_start;

  const std::string fence(std::max<std::size_t>(longest_run_of_backticks(slice.of(text_)) + 1, 3),
                          '`');
  const std::string_view language = structure_.target(code).substr(0, 32);
  constexpr std::string_view name_bytes =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-#._";
  lines_.start_block();
  lines_.text.append(fence).append(language.substr(0, language.find_first_not_of(name_bytes)));
  for (std::string_view rest = slice.of(text_); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (line.empty()) {
      lines_.blank_line();
    } else {
      lines_.new_line();
    }
    lines_.text += line;
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  lines_.new_line();
  lines_.text += fence;
}

// ---- Text ----

// Each of the marks goes to the paragraph that it starts in.
void MarkdownWriter::write_text(Slice slice, Blocks::View marks, Breaks breaks) {
  if (marks.empty() && trimmed(text_, slice).size() == 0) return;
  slice.start = std::clamp(written_, slice.start, slice.end);
  const std::string_view separator = breaks == Breaks::lines ? "\n\n" : "\n";
  for (const Slice selected : selected_in(slice)) {
    const std::size_t end = std::min(slice.end, selected.end);
    for (std::size_t start = std::max(slice.start, selected.start); start <= end;) {
      const Slice piece{start, std::min(text_.substr(0, end).find(separator, start), end)};
      // An image lies where the text before it ends.
      const auto is_before = [&](const Block& mark) { return mark.slice.end < start; };
      const auto starts_in = [&](const Block& mark) { return mark.slice.start <= piece.end; };
      const auto first = std::ranges::find_if_not(marks, is_before);
      const auto last = std::find_if_not(first, marks.end(), starts_in);
      write_paragraph(trimmed(text_, piece), {first, last});
      marks = {last, marks.end()};
      start = piece.end + 1;
    }
  }
}

void MarkdownWriter::write_paragraph(Slice slice, Blocks::View marks) {
  if (slice.size() == 0 &&
      std::ranges::none_of(marks, [&](const Block& mark) { return inlines_.shows(mark); })) {
    return;
  }
  lines_.start_block();
  const bool has_text = slice.size() > 0;
  const std::int64_t level = has_text ? std::exchange(heading_level_, 0) : 0;
  if (level != 0) lines_.text.append(level, '#') += ' ';
  inlines_.write(slice, marks, level != 0 ? Setting::heading : Setting::paragraph,
                 has_text ? std::exchange(link_, nullptr) : nullptr);
}

}  // namespace verbatim
