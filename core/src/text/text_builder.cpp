#include "text/text_builder.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>
#include <verbatim/control_sequences.hpp>

#include "text/characters.hpp"
#include "text/normalize.hpp"
#include "text/plain_scan.hpp"

namespace verbatim {
namespace {

Character checked_character(std::string_view text, std::size_t at) {
  const Character character = character_at(text, at);
  if (character.size == 0) throw ContractFault("the text of a run is not UTF-8");
  return character;
}

std::string_view text_of(const verbatim_run& run, const char* what) {
  if (run.text == nullptr && run.text_size != 0)
    throw ContractFault(what + std::string(" is null"));
  return {run.text, run.text_size};
}

}  // namespace

TextBuilder::TextBuilder(const AddressSpace& addresses, WithMap with_map, Sequence sequence)
    : space_(addresses),
      segment_(addresses.source()),
      with_map_(with_map == WithMap::yes),
      sequence_(sequence),
      text_(segment_.size, with_map, landmarks_) {}

// ---- Writing ----

// Writes what separates the text so far from the next piece: a break, and then a tab for each cell.
[[gnu::always_inline]] inline void TextBuilder::close_gap() {
  struct Separator {
    std::array<char, 2> bytes;
    std::uint8_t size;
  };
  static constexpr std::array<Separator, 4> by_break{
      {{{}, 0}, {{' '}, 1}, {{'\n'}, 1}, {{'\n', '\n'}, 2}}};

  const Separator& separator = by_break[text_.size() == 0 ? none : gap_.kind()];
  text_.write(separator.bytes, separator.size, gap_.tabs);
  gap_ = {};
}

void TextBuilder::write_replaced(std::string_view bytes, Extent span) {
  const bool is_step = is_whole_replacement_ && segment_.start != 0 && !segment_.is_text;
  text_.write_replaced(bytes, segment_.in_space(span), is_step);
}

void TextBuilder::truncate(std::size_t size) {
  text_.truncate(size);
  landmarks_.cut_at(size);
  if (hidden_start_ > size) hidden_start_ = size;
}

// ---- Text ----

// The end of the characters beyond ASCII that `rest` starts with, and that are kept as they are.
std::size_t TextBuilder::end_of_letters(Extent rest) {
  const std::string_view text = segment_.bytes.substr(0, rest.end);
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
[[gnu::noinline]] std::size_t TextBuilder::add_source_character(Extent rest) {
  if (const std::size_t end = end_of_letters(rest); end > rest.start) {
    close_gap();
    preformatted_.has_text = true;
    text_.write_verbatim(segment_, {rest.start, end});
    return end;
  }
  if (const auto sequence = control_sequence_at(segment_.bytes.substr(0, rest.end), rest.start)) {
    const bool follows_word =
        text_.size() > 0 && static_cast<unsigned char>(text_.written().back()) > ' ';
    if (sequence->moves_cursor && follows_word) add_replacement({rest.start, sequence->end}, " ");
    return sequence->end;
  }
  const auto [code, size] = character_at(segment_.bytes, rest.start);
  add_character(code, segment_.bytes.substr(rest.start, size), {rest.start, rest.start + size},
                true);
  return rest.start + size;
}

[[gnu::always_inline]] inline void TextBuilder::add_flowing(Extent span) {
  const std::string_view bytes = segment_.bytes;
  while (span.start < span.end) {
    // Most words follow one blank or none, which takes neither a scan nor a branch.
    const bool has_blank = bytes[span.start] == ' ' || bytes[span.start] == '\n';
    widen(has_blank ? space : none);
    span.start += has_blank ? 1 : 0;
    if (span.start == span.end) return;
    const std::size_t end = end_of_words(bytes, span.start, span.end);
    if (end > span.start && bytes[span.start] != ' ') [[likely]] {
      close_gap();
      text_.write_verbatim(segment_, {span.start, end});
      span.start = end;
    } else if (const std::size_t next = end_of_blanks(bytes, span.start, span.end);
               next > span.start) {
      widen(space);
      span.start = next;
    } else {
      span.start = add_source_character(span);
    }
  }
}

[[gnu::always_inline]] inline void TextBuilder::add_preformatted(Extent span) {
  while (span.start < span.end) {
    const bool is_plain = preformatted_.has_text && span.start != preformatted_.return_end;
    const std::size_t end =
        is_plain ? end_of_code(segment_.bytes, span.start, span.end) : span.start;
    if (end > span.start) [[likely]] {
      text_.write_verbatim(segment_, {span.start, end});
      span.start = end;
    } else {
      span.start = add_source_character(span);
    }
  }
}

[[gnu::noinline]] void TextBuilder::add_replacement(Extent span, std::string_view text) {
  // Most are plain words, such as a reference or a number in its format.
  if (!text.empty() && text.front() != ' ' &&
      portable::end_of_words(text, 0, text.size()) == text.size()) {
    close_gap();
    preformatted_.has_text = true;
    is_whole_replacement_ = text.size() == 1;
    return write_replaced(text, span);
  }
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = checked_character(text, at);
    is_whole_replacement_ = size == text.size();
    add_character(code, text.substr(at, size), span, false);
    at += size;
  }
}

void TextBuilder::add_character(char32_t code, std::string_view bytes, Extent span,
                                bool is_verbatim) {
  if (is_white_space(code)) {
    if (preformatted_.depth > 0) return add_preformatted_space(code, span, is_verbatim);
    widen(space);
  } else if (!is_dropped(code)) {
    close_gap();
    preformatted_.has_text = true;
    may_need_normalizing_ |= !is_surely_normal(code);
    if (is_verbatim) return text_.write_verbatim(segment_, span);
    write_replaced(bytes, span);
  }
}

void TextBuilder::add_preformatted_space(char32_t code, Extent span, bool is_verbatim) {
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
    text_.write_verbatim(segment_, span);
  } else {
    const char blank = code == '\t' || code == '\n' ? static_cast<char>(code) : ' ';
    write_replaced({&blank, 1}, span);
  }
}

// ---- Marks ----

void TextBuilder::new_line() {
  if (preformatted_.has_text) return text_.write('\n');
  truncate(preformatted_.body_start);
}

void TextBuilder::end_block(std::size_t start) {
  if (with_map_ && start < text_.size()) landmarks_.unbroken.push_back({start, text_.size()});
}

[[gnu::noinline]] void TextBuilder::end_row() {
  if (const auto start = std::exchange(row_start_, std::nullopt)) end_block(*start);
}

[[gnu::noinline]] void TextBuilder::start_preformatted() {
  signs_.end_table(text_.written());  // The tabs that follow are not those of cells.
  widen(paragraph);
  preformatted_ = {.depth = 1, .gap_before = gap_, .size_before = text_.size()};
  close_gap();
  preformatted_.body_start = text_.size();
}

void TextBuilder::end_preformatted() {
  if (preformatted_.has_text) {
    truncate(text_.written().find_last_not_of(" \t\n") + 1);
    end_block(preformatted_.size_before);
  } else {
    truncate(preformatted_.size_before);
    gap_ = preformatted_.gap_before;
  }
  preformatted_.depth = 0;
  widen(paragraph);
}

[[gnu::noinline]] void TextBuilder::add_preformatted_mark(std::uint32_t kind) {
  if (kind == VERBATIM_RUN_PREFORMATTED_START) ++preformatted_.depth;
  if (kind == VERBATIM_RUN_PREFORMATTED_END && --preformatted_.depth == 0) {
    return end_preformatted();
  }
  if (kind == VERBATIM_RUN_SPACE) return;
  if (kind == VERBATIM_RUN_CELL) return text_.write('\t');
  if (kind == VERBATIM_RUN_HARD_LINE || !text_.written().ends_with('\n')) new_line();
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
      return signs_.end_cell(text_.written());
    case VERBATIM_RUN_ROW:
      gap_ = {.table = std::max(gap_.table, line)};
      end_row();
      row_start_ = text_.size();
      return signs_.start_row(text_.written());
    case VERBATIM_RUN_TABLE_EDGE:
      gap_ = {.table = paragraph};
      signs_.end_table(text_.written());
      return end_row();
    case VERBATIM_RUN_PREFORMATTED_START:
      return start_preformatted();
    default:
      return widen(paragraph);
  }
}

// ---- Runs ----

[[gnu::noinline]] void TextBuilder::go_to(verbatim_span span) {
  const Extent extent{span.start, span.end};
  const Segment* segment = space_.find(extent.part());
  if (segment == nullptr || extent.part() != 0) space_.checked(span, "a run's span");
  const bool is_inside = span.start <= span.end && extent.within_part().end <= segment->size;
  if (!is_inside || (span.start < position_ && sequence_ == Sequence::source)) {
    throw ContractFault(fmt::format(
        "the run at [{}, {}) is {}", span.start, span.end,
        is_inside ? fmt::format("out of order: the run before ended at {}", position_)
                  : fmt::format("out of bounds: the source has {} bytes", segment->size)));
  }
  may_scatter_ |= span.start < position_;
  segment_ = *segment;
}

// Checks a span, and gives it as counted from the start of its part.
[[gnu::always_inline]] inline Extent TextBuilder::enter(verbatim_span span) {
  if (span.start < position_ || span.start > span.end || span.end - segment_.start > segment_.size)
      [[unlikely]] {
    go_to(span);
  }
  position_ = span.end;
  return {span.start - segment_.start, span.end - segment_.start};
}

void TextBuilder::end_hidden() {
  if (with_map_ && hidden_start_ && *hidden_start_ < text_.size()) {
    landmarks_.hidden.push_back({*hidden_start_, text_.size()});
  }
  hidden_start_.reset();
}

[[gnu::noinline]] void TextBuilder::add_landmark(const verbatim_run& run) {
  if (run.kind == VERBATIM_RUN_PLACE) {
    const std::string_view name = text_of(run, "a place");
    const bool is_plain = portable::end_of_code(name, 0, name.size()) == name.size();
    if (!is_plain && !is_text(name)) throw ContractFault("a place is not UTF-8");
    if (!with_map_) return;
    const PlaceName kept = landmarks_.place_names.keep(name);
    Landmarks::Place& place = landmarks_.places.emplace_back();
    place.at = text_.size();
    place.name = kept;
  } else if (run.kind == VERBATIM_RUN_BOX) {
    const Landmarks::Box box = landmarks_.box_from(text_of(run, "a box"), text_.size());
    if (with_map_) landmarks_.boxes.push_back(box);
  } else if (run.kind == VERBATIM_RUN_HIDDEN_START) {
    if (!hidden_start_) hidden_start_ = text_.size();
  } else if (run.kind == VERBATIM_RUN_HIDDEN_END) {
    end_hidden();
  } else {
    throw ContractFault(fmt::format("a run is of the unknown kind {}", run.kind));
  }
}

[[gnu::noinline]] void TextBuilder::add_page(std::uint64_t start) {
  enter({start, start});
  space_.checked({start, start}, "a page mark");
  if (landmarks_.pages.empty() && text_.size() > 0) landmarks_.pages.push_back({0, 0});
  landmarks_.pages.push_back({text_.size(), start});
}

// Its cause may lie anywhere, so it has no bearing on the order of the other runs.
[[gnu::noinline]] void TextBuilder::add_generated(const verbatim_run& run) {
  const Extent cause = space_.checked(run.span, "the cause of generated text");
  if (cause.start == cause.end) throw ContractFault("generated text has an empty span");
  const Segment before = std::exchange(segment_, *space_.find(cause.part()));
  add_replacement(cause.within_part(), text_of(run, "generated text"));
  segment_ = before;
  may_scatter_ = true;
}

[[gnu::noinline]] void TextBuilder::add_recoded(const verbatim_run& run) {
  const Extent span = enter(run.span);
  const std::string_view text = text_of(run, "recoded text");
  const auto count = static_cast<std::uint64_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
  if (count == 0 || span.start == span.end || (span.end - span.start) % count != 0) {
    throw ContractFault("the characters of recoded text cannot share its span equally");
  }
  const std::uint64_t step = (span.end - span.start) / count;
  const bool has_steps =
      segment_.start != 0 && !segment_.is_text && step <= UINT8_MAX && preformatted_.depth == 0;
  std::uint64_t position = span.start;
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t size = has_steps && rest.front() != ' ' ? end_of_words(rest, 0, rest.size()) : 0;
    const Extent own{position, position + step * std::max<std::size_t>(size, 1)};
    if (size > 1) {
      close_gap();
      text_.write_steps(rest.substr(0, size), segment_.in_space(own));
    } else {
      size = checked_character(rest, 0).size;
      const Extent whole = segment_.in_space(own);
      if (segment_.is_text) space_.checked({whole.start, whole.end}, "a recoded character's span");
      add_replacement(own, rest.substr(0, size));
    }
    position = own.end;
    rest.remove_prefix(size);
  }
}

[[gnu::always_inline]] inline void TextBuilder::add_run(const verbatim_run& run) {
  if (run.kind == VERBATIM_RUN_VERBATIM) {
    const Extent span = enter(run.span);
    if (span.end > segment_.bytes.size()) [[unlikely]] {
      throw ContractFault("a verbatim run lies in a part that is not text");
    }
    if (preformatted_.depth > 0) return add_preformatted(span);
    add_flowing(span);
  } else if (run.kind == VERBATIM_RUN_REPLACEMENT) {
    const Extent span = enter(run.span);
    if (span.start == span.end) throw ContractFault("a replacement has an empty span");
    if (segment_.is_text) space_.checked(run.span, "a replacement's span");
    add_replacement(span, text_of(run, "a replacement"));
  } else if (run.kind <= VERBATIM_RUN_PREFORMATTED_END) {
    if (run.kind == VERBATIM_RUN_PAGE) add_page(run.span.start);
    add_mark(run.kind);
  } else if (run.kind == VERBATIM_RUN_ANCHOR) {
    if (with_map_) landmarks_.anchors.emplace_back().at = text_.size();
  } else if (run.kind == VERBATIM_RUN_GENERATED) {
    add_generated(run);
  } else if (run.kind == VERBATIM_RUN_RECODED) {
    add_recoded(run);
  } else {
    add_landmark(run);
  }
}

[[gnu::flatten]] void TextBuilder::add(const verbatim_run* runs, std::size_t count,
                                       std::size_t stride) {
  const char* bytes = reinterpret_cast<const char*>(runs);
  for (; count > 0; --count, bytes += stride) {
    add_run(*reinterpret_cast<const verbatim_run*>(bytes));
  }
  text_.pay();
}

CanonicalText TextBuilder::finish() && {
  if (preformatted_.depth > 0) end_preformatted();
  end_row();
  end_hidden();
  auto [text, rows] = std::move(text_).finish();
  signs_.end_table(text);
  signs_.join(text, rows, landmarks_);
  if (may_need_normalizing_) {
    if (budget_ != nullptr) budget_->pay(text.size(), "its text");  // It makes a copy.
    normalize(text, rows, landmarks_);
  }
  const auto goes_back = [](const MapRow& a, const MapRow& b) {
    return b.extent.start < a.extent.end;
  };
  const bool ascends = !may_scatter_ || std::ranges::adjacent_find(rows, goes_back) == rows.end();
  return {std::move(text), SourceMap(std::move(rows), ascends), std::move(landmarks_)};
}

std::string canonical_form(std::string_view text) {
  const AddressSpace space(text, true);
  TextBuilder builder(space, WithMap::no);
  const verbatim_run all{{0, text.size()}, nullptr, 0, VERBATIM_RUN_VERBATIM};
  builder.add(&all, 1);
  return std::move(builder).finish().text;
}

}  // namespace verbatim
