#include "markdown/inlines.hpp"

#include <unicode/uchar.h>

#include "markdown/script_links.hpp"
#include "text/boundaries.hpp"
#include "text/url.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Emphasis that touches anything else may not be read as such, and would leave its stars behind.
bool is_space_or_punctuation(std::string_view text, std::size_t at) {
  if (at >= text.size()) return true;
  const char32_t code = character_at(text, at).code;
  return code < 0x80 ? u_isalnum(static_cast<UChar32>(code)) == 0
                     : u_ispunct(static_cast<UChar32>(code)) != 0;
}

std::string_view stars_of(BlockType type) { return type == BlockType::strong ? "**" : "*"; }

std::string_view without_end_spaces(std::string_view reference) {
  const auto is_space = [](char byte) { return is_blank(byte) || byte == '\r'; };
  while (!reference.empty() && is_space(reference.front())) reference.remove_prefix(1);
  while (!reference.empty() && is_space(reference.back())) reference.remove_suffix(1);
  return reference;
}

bool can_be_followed(std::string_view reference) {
  return !without_end_spaces(reference).empty() && !may_become_active(reference);
}

}  // namespace

bool InlineWriter::shows(const Block& image) const {
  return image.type == BlockType::image && can_be_followed(structure_.target(image));
}

void InlineWriter::write(Slice slice, Blocks::View marks, Setting setting, const Block* link) {
  text_ = slice.of(whole_);
  setting_ = setting;
  escaper_ = {text_, setting};
  done_ = 0;
  starts_line_ = setting == Setting::paragraph;
  emphasis_end_ = code_end_ = SIZE_MAX;

  if (link != nullptr && !text_.empty()) start(*link, {0, text_.size()});
  const auto own = [&](std::size_t at) {
    return std::clamp(at, slice.start, slice.end) - slice.start;
  };
  for (const Block& mark : marks) {
    if (!mark.is_inline) continue;
    const Slice within = trimmed(text_, {own(mark.slice.start), own(mark.slice.end)});
    const bool is_image = shows(mark);
    if (!is_image && (within.size() == 0 || within.start < done_)) continue;
    write_until(std::max(within.start, done_));
    if (is_image) {
      write_image(mark);
    } else {
      start(mark, within);
    }
  }
  write_until(text_.size());
}

void InlineWriter::write_until(std::size_t position) {
  for (; !open_.empty() && open_.back().end <= position; open_.pop_back()) {
    const auto [type, target, end] = open_.back();
    write_text(end);
    if (type == BlockType::link) {
      write_target(target);
    } else {
      lines_.text += stars_of(type);
      emphasis_end_ = end;
    }
  }
  write_text(position);
}

void InlineWriter::write_text(std::size_t end) {
  while (done_ < end) {
    const std::size_t line_end = std::min(text_.substr(0, end).find('\n', done_), end);
    Slice line{done_, line_end};
    while (line_end < end && line.size() > 0 && is_blank(text_[line.end - 1])) --line.end;
    escaper_.append(line, std::exchange(starts_line_, false), is_in(BlockType::link), lines_.text);
    done_ = line_end;
    if (line_end == end) return;

    done_ = std::min(text_.find_first_not_of(blanks, line_end), end);
    starts_line_ = setting_ == Setting::paragraph;
    lines_.text += starts_line_ ? "  " : " ";
    if (starts_line_) lines_.new_line();
  }
}

void InlineWriter::start(const Block& mark, Slice slice) {
  if (!open_.empty()) slice.end = std::min(slice.end, open_.back().end);
  if (mark.type == BlockType::emphasis || mark.type == BlockType::strong) {
    start_emphasis(mark, slice);
  } else if (mark.type == BlockType::inline_code && slice.start != code_end_) {
    append_code(slice.of(text_), setting_, lines_.text);
    done_ = code_end_ = slice.end;
    starts_line_ = false;
  } else if (mark.type == BlockType::link && !is_in(BlockType::link) &&
             can_be_followed(structure_.target(mark))) {
    start_bracket("[");
    open_.push_back({mark.type, structure_.target(mark), slice.end});
  }
}

void InlineWriter::start_emphasis(const Block& mark, Slice slice) {
  const bool stands_free =
      (slice.start == 0 || is_space_or_punctuation(text_, skip_backward(text_, slice.start, 1))) &&
      is_space_or_punctuation(text_, slice.end);
  if (!stands_free || is_in(mark.type) || slice.start == emphasis_end_) return;
  lines_.text += stars_of(mark.type);
  starts_line_ = false;
  open_.push_back({mark.type, {}, slice.end});
}

void InlineWriter::write_image(const Block& image) {
  std::string& out = lines_.text;
  const bool follows_word = done_ > 0 && !is_blank(text_[done_ - 1]);
  if (follows_word && (done_ == text_.size() || is_blank(text_[done_]))) out += ' ';
  start_bracket("![");
  std::string description(structure_.alt(image));
  std::ranges::replace_if(
      description, [](unsigned char byte) { return byte < ' '; }, ' ');
  Escaper(description, setting_).append({0, description.size()}, false, true, out);
  write_target(structure_.target(image));
  if (done_ == 0 && !text_.empty() && open_.empty()) out += ' ';
}

void InlineWriter::start_bracket(std::string_view opener) {
  std::string& out = lines_.text;
  if (out.ends_with('!') && !out.ends_with("\\!")) out.insert(out.size() - 1, "\\");
  out += opener;
  starts_line_ = false;
}

void InlineWriter::write_target(std::string_view reference) {
  const auto resolved = link_base_.empty() ? std::nullopt : resolved_url(reference, link_base_);
  lines_.text += "](";
  append_destination(resolved ? std::string_view(*resolved) : without_end_spaces(reference),
                     lines_.text);
  lines_.text += ')';
}

bool InlineWriter::is_in(BlockType type) const {
  return std::ranges::any_of(open_, [&](const Open& open) { return open.type == type; });
}

}  // namespace verbatim
