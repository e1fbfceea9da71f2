#include "text/text_builder.hpp"

#include <fmt/core.h>

#include <cstring>
#include <utility>

#include "text/characters.hpp"
#include "text/normalize.hpp"
#include "text/plain_scan.hpp"

namespace verbatim {
namespace {

constexpr std::size_t short_copy = 32;

Character checked_character(std::string_view text, std::size_t at) {
  const Character character = character_at(text, at);
  if (character.size == 0) throw ContractFault("the text of a run is not UTF-8");
  return character;
}

}  // namespace

TextBuilder::TextBuilder(std::string_view source, WithMap with_map)
    : source_(source), with_map_(with_map == WithMap::yes) {
  // Reserved memory costs nothing until it is written, and growing would copy.
  text_.reserve(source.size() + 2 * short_copy);
  if (with_map_) rows_.reserve(source.size() / 32);
}

// ---- Writing ----

[[gnu::always_inline]] inline void TextBuilder::make_room(std::size_t bytes) {
  const std::size_t needed = size_ + bytes + short_copy;
  if (needed > text_.size()) [[unlikely]] {
    text_.resize(std::max(needed, std::min(needed + 8192, text_.capacity())));
  }
}

void TextBuilder::write(char c) {
  make_room(1);
  text_[size_++] = c;
}

[[gnu::always_inline]] inline void TextBuilder::close_gap() {
  make_room(2 + gap_.tabs);
  const Break strength = gap_.table != none ? gap_.table : gap_.tabs != 0 ? none : gap_.strongest;
  std::memcpy(&text_[size_], strength == space ? "  " : "\n\n", 2);
  size_ += size_ == 0 ? 0 : (strength + 1) / 2;
  for (; gap_.tabs != 0; --gap_.tabs) text_[size_++] = '\t';
  gap_ = {};
}

[[gnu::always_inline, gnu::flatten]] inline void TextBuilder::write_verbatim(Span span) {
  const std::size_t length = span.end - span.start;
  make_room(length);
  char* const out = &text_[size_];
  const char* const in = source_.data() + span.start;
  if (length <= short_copy && span.start + short_copy <= source_.size()) {
    std::memcpy(out, in, short_copy);
  } else {
    std::memcpy(out, in, length);
  }
  const std::size_t start = std::exchange(size_, size_ + length);
  if (!with_map_) return;

  // A row goes on across a single space that is the same in the source and in the text.
  if (!rows_.empty()) {
    MapRow& last = rows_.back();
    const std::uint64_t skipped = span.start - last.span.end;
    if (skipped <= 1 && last.is_verbatim && start - last.text_end == skipped &&
        (skipped == 0 || (in[-1] == ' ' && out[-1] == ' '))) {
      last.text_end = size_;
      last.span.end = span.end;
      return;
    }
  }
  rows_.emplace_back() = {start, true, size_, span};
}

void TextBuilder::write_replaced(std::string_view bytes, Span span) {
  make_room(bytes.size());
  const std::size_t start = std::exchange(size_, size_ + bytes.copy(&text_[size_], bytes.size()));
  if (!with_map_) return;
  if (!rows_.empty() && rows_.back().span == span) {
    rows_.back().text_end = size_;
  } else {
    rows_.push_back({start, false, size_, span});
  }
}

void TextBuilder::truncate(std::size_t size) {
  size_ = size;
  while (!rows_.empty() && rows_.back().text_start >= size) rows_.pop_back();
  if (rows_.empty() || rows_.back().text_end <= size) return;
  MapRow& last = rows_.back();
  if (last.is_verbatim) last.span.end -= last.text_end - size;
  last.text_end = size;
}

// ---- Text ----

// The end of the characters beyond ASCII that `rest` starts with, and that are kept as they are.
std::size_t TextBuilder::end_of_letters(Span rest) {
  const std::string_view text = source_.substr(0, rest.end);
  std::size_t at = rest.start;
  while (at < rest.end && (text[at] & 0x80) != 0) {
    const auto [code, size] = checked_character(text, at);
    if (is_white_space(code) || is_dropped(code)) break;
    may_need_normalizing_ |= !is_surely_normal(code);
    at += size;
  }
  return at;
}

// The slow way, for what the vector scans stop at. Returns where to go on.
std::size_t TextBuilder::add_source_character(Span rest) {
  if (const std::size_t end = end_of_letters(rest); end > rest.start) {
    close_gap();
    preformatted_.has_text = true;
    write_verbatim({rest.start, end});
    return end;
  }
  const auto [code, size] = character_at(source_, rest.start);
  add_character(code, source_.substr(rest.start, size), {rest.start, rest.start + size}, true);
  return rest.start + size;
}

[[gnu::always_inline]] inline void TextBuilder::add_flowing(Span span) {
  while (span.start < span.end) {
    const std::size_t start = end_of_blanks(source_, span.start, span.end);
    widen(start > span.start ? space : none);
    if (start == span.end) return;
    span.start = end_of_words(source_, start, span.end);
    if (span.start > start) [[likely]] {
      close_gap();
      write_verbatim({start, span.start});
    } else {
      span.start = add_source_character(span);
    }
  }
}

[[gnu::always_inline]] inline void TextBuilder::add_preformatted(Span span) {
  while (span.start < span.end) {
    const bool is_plain = preformatted_.has_text && span.start != preformatted_.return_end;
    const std::size_t end = is_plain ? end_of_code(source_, span.start, span.end) : span.start;
    if (end > span.start) [[likely]] {
      write_verbatim({std::exchange(span.start, end), end});
    } else {
      span.start = add_source_character(span);
    }
  }
}

void TextBuilder::add_replacement(Span span, std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = checked_character(text, at);
    add_character(code, text.substr(at, size), span, false);
    at += size;
  }
}

void TextBuilder::add_character(char32_t code, std::string_view bytes, Span span,
                                bool is_verbatim) {
  if (is_white_space(code)) {
    preformatted_.depth > 0 ? add_preformatted_space(code, span, is_verbatim) : widen(space);
  } else if (!is_dropped(code)) {
    close_gap();
    preformatted_.has_text = true;
    may_need_normalizing_ |= !is_surely_normal(code);
    is_verbatim ? write_verbatim(span) : write_replaced(bytes, span);
  }
}

void TextBuilder::add_preformatted_space(char32_t code, Span span, bool is_verbatim) {
  const std::uint64_t return_end = std::exchange(preformatted_.return_end, 0);
  if (code == '\r') {
    preformatted_.return_end = span.end;
    preformatted_.return_is_verbatim = is_verbatim;
  }
  const bool follows_return =
      return_end != 0 && (return_end == span.start || return_end == span.end);
  // A `\r` as written is a whole line end by the time a reference after it is decoded.
  if (code == '\n' && follows_return && (is_verbatim || !preformatted_.return_is_verbatim)) return;

  if (code == '\r' || (code == '\n' && !preformatted_.has_text)) {
    new_line();
  } else if (is_verbatim && (code == ' ' || code == '\t' || code == '\n')) {
    write_verbatim(span);
  } else {
    write_replaced(code == '\t' ? "\t" : code == '\n' ? "\n" : " ", span);
  }
}

// ---- Marks ----

void TextBuilder::new_line() {
  preformatted_.has_text ? write('\n') : truncate(preformatted_.body_start);
}

void TextBuilder::end_block(std::uint64_t start) {
  if (with_map_ && start < position_) blocks_.push_back({start, position_});
}

void TextBuilder::end_row() {
  if (const auto start = std::exchange(row_start_, std::nullopt)) end_block(*start);
}

void TextBuilder::start_preformatted() {
  widen(paragraph);
  preformatted_ = {.depth = 1, .gap_before = gap_, .size_before = size_, .source_start = position_};
  close_gap();
  preformatted_.body_start = size_;
}

void TextBuilder::end_preformatted() {
  if (preformatted_.has_text) {
    truncate(std::string_view(text_.data(), size_).find_last_not_of(" \t\n") + 1);
    end_block(preformatted_.source_start);
  } else {
    truncate(preformatted_.size_before);
    gap_ = preformatted_.gap_before;
  }
  preformatted_.depth = 0;
  widen(paragraph);
}

void TextBuilder::add_preformatted_mark(std::uint32_t kind) {
  if (kind == VERBATIM_RUN_PREFORMATTED_START) ++preformatted_.depth;
  if (kind == VERBATIM_RUN_PREFORMATTED_END && --preformatted_.depth == 0) {
    return end_preformatted();
  }
  if (kind == VERBATIM_RUN_SPACE) return;
  if (kind == VERBATIM_RUN_CELL) return write('\t');
  if (kind == VERBATIM_RUN_HARD_LINE || size_ == 0 || text_[size_ - 1] != '\n') new_line();
}

[[gnu::always_inline]] inline void TextBuilder::add_mark(std::uint32_t kind) {
  if (preformatted_.depth > 0) return add_preformatted_mark(kind);
  switch (kind) {
    case VERBATIM_RUN_SPACE:
      return widen(space);
    case VERBATIM_RUN_LINE:
      return widen(line);
    case VERBATIM_RUN_HARD_LINE:
      return widen(std::exchange(gap_.has_hard_line, true) ? paragraph : line);
    case VERBATIM_RUN_CELL:
      ++gap_.tabs;
      return;
    case VERBATIM_RUN_ROW:
      gap_ = {.table = std::max(gap_.table, line)};
      end_row();
      row_start_ = position_;
      return;
    case VERBATIM_RUN_TABLE_EDGE:
      gap_ = {.table = paragraph};
      return end_row();
    case VERBATIM_RUN_PREFORMATTED_START:
      return start_preformatted();
    default:
      return widen(paragraph);
  }
}

// ---- Runs ----

[[gnu::always_inline]] inline void TextBuilder::check_order(Span span) {
  if (span.start < position_ || span.start > span.end || span.end > source_.size()) [[unlikely]] {
    throw ContractFault(
        fmt::format("the run at [{}, {}) is {}", span.start, span.end,
                    span.start > span.end || span.end > source_.size()
                        ? fmt::format("out of bounds: the source has {} bytes", source_.size())
                        : fmt::format("out of order: the run before ended at {}", position_)));
  }
  position_ = span.end;
}

[[gnu::always_inline]] inline void TextBuilder::add_run(const verbatim_run& run) {
  const Span span{run.span.start, run.span.end};
  if (run.kind == VERBATIM_RUN_VERBATIM) {
    check_order(span);
    preformatted_.depth > 0 ? add_preformatted(span) : add_flowing(span);
  } else if (run.kind == VERBATIM_RUN_REPLACEMENT) {
    check_order(span);
    if (span.start == span.end) throw ContractFault("a replacement has an empty span");
    if (run.text == nullptr && run.text_size != 0) throw ContractFault("a replacement is null");
    add_replacement(span, {run.text, run.text_size});
  } else if (run.kind <= VERBATIM_RUN_PREFORMATTED_END) {
    if (run.kind == VERBATIM_RUN_PAGE) {
      check_order({span.start, span.start});
      page_starts_.push_back(span.start);
    }
    add_mark(run.kind);
  } else {
    throw ContractFault(fmt::format("a run is of the unknown kind {}", run.kind));
  }
}

void TextBuilder::add(const verbatim_run* runs, std::size_t count, std::size_t stride) {
  const char* bytes = reinterpret_cast<const char*>(runs);
  for (; count > 0; --count, bytes += stride) {
    add_run(*reinterpret_cast<const verbatim_run*>(bytes));
  }
}

CanonicalText TextBuilder::finish() && {
  if (preformatted_.depth > 0) end_preformatted();
  end_row();
  text_.resize(size_);
  if (may_need_normalizing_) normalize(text_, rows_);
  return {std::move(text_), SourceMap(std::move(rows_)), std::move(page_starts_),
          std::move(blocks_)};
}

std::string canonical_form(std::string_view text) {
  TextBuilder builder(text, WithMap::no);
  const verbatim_run all{{0, text.size()}, nullptr, 0, VERBATIM_RUN_VERBATIM};
  builder.add(&all, 1);
  return std::move(builder).finish().text;
}

}  // namespace verbatim
