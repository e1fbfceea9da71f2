#include "text/normalize.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <utility>

#include "text/characters.hpp"
#include "text/icu.hpp"
#include "text/utf8.hpp"
#include "text/word_scan.hpp"

namespace verbatim {
namespace {

// Whether NFC keeps this character, and nothing before it can change because of it.
bool is_stable(char32_t code) {
  const auto c = static_cast<UChar32>(code);
  return is_surely_normal(code) ||
         (u_getCombiningClass(c) == 0 && u_getIntPropertyValue(c, UCHAR_NFC_QUICK_CHECK) == 1);
}

// ICU orders combining marks by insertion, which is quadratic. It is given long runs in order.
icu::UnicodeString decomposed_in_order(std::string_view segment) {
  std::vector<UChar32> codes;
  icu::UnicodeString parts;
  for (std::size_t at = 0; at < segment.size();) {
    const auto [code, size] = character_at(segment, at);
    const auto c = static_cast<UChar32>(code);
    if (nfc().getDecomposition(c, parts) == 0) parts = c;
    for (int i = 0; i < parts.length(); i = parts.moveIndex32(i, 1)) {
      codes.push_back(parts.char32At(i));
    }
    at += size;
  }
  const auto is_starter = [](UChar32 c) { return u_getCombiningClass(c) == 0; };
  for (auto marks = codes.begin(); marks != codes.end();) {
    marks = std::find_if_not(marks, codes.end(), is_starter);
    const auto end = std::find_if(marks, codes.end(), is_starter);
    std::stable_sort(marks, end, [](UChar32 a, UChar32 b) {
      return u_getCombiningClass(a) < u_getCombiningClass(b);
    });
    marks = end;
  }
  return icu::UnicodeString::fromUTF32(codes.data(), static_cast<int32_t>(codes.size()));
}

std::string composed(std::string_view segment) {
  if (segment.size() > INT32_MAX / 4) throw std::length_error("too many combining marks in a row");
  const icu::UnicodeString input =
      segment.size() > 64
          ? decomposed_in_order(segment)
          : icu::UnicodeString::fromUTF8({segment.data(), static_cast<int32_t>(segment.size())});
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  nfc().normalize(input, status).toUTF8String(result);
  check_icu(status);
  return result;
}

// The next stretch that NFC might change: from the character before one that is not stable, to the
// next character that starts anew. It is empty at the end of the text.
Slice next_segment(std::string_view text, std::size_t from) {
  std::size_t start = from;
  std::size_t at = from;
  while (at < text.size()) {
    at = std::max(end_of_ascii(text, at), at + 1) - 1;  // Its last letter may yet take a mark.
    const auto [code, size] = character_at(text, at);
    if (!is_stable(code)) {
      if (nfc().hasBoundaryBefore(static_cast<UChar32>(code)) != 0) start = at;
      at += size;
      break;
    }
    start = is_white_space(code) ? at + size : at;
    at += size;
    if (at == text.size()) return {at, at};
  }
  while (at < text.size()) {
    const auto [code, size] = character_at(text, at);
    if (is_surely_normal(code) || nfc().hasBoundaryBefore(static_cast<UChar32>(code)) != 0) break;
    at += size;
  }
  return {start, at};
}

// Copies a text and its map, with some stretches replaced.
class Rewriter {
 public:
  Rewriter(std::string_view old_text, const MapRows& old_rows)
      : old_text_(old_text), old_(old_rows) {}

  void replace(Slice slice, std::string_view replacement) {
    keep_until(slice.start);
    const std::size_t start = text.size();
    text += replacement;
    copied_ = slice.end;
    moves_.push_back({slice, text.size()});
    if (old_.empty()) return;

    const std::size_t first = next_;
    Extent extent = old_[first].extent_of(slice);
    while (old_[next_].text_end < slice.end) reach_to(extent, old_[++next_].extent_of(slice));
    append({start, text.size(), extent, false}, first);
    if (old_[next_].text_end == slice.end) ++next_;
  }

  void keep_until(std::size_t end) {
    const Slice slice{std::exchange(copied_, end), end};
    const std::size_t new_start = text.size();
    text += slice.of(old_text_);
    for (; slice.size() > 0 && next_ < old_.size() && old_[next_].text_start < end; ++next_) {
      MapRow row = part(old_[next_], slice);
      row.text_start = row.text_start - slice.start + new_start;
      row.text_end = row.text_end - slice.start + new_start;
      append(row, next_);
      if (old_[next_].text_end > end) break;
    }
  }

  // Where a position of the old text is now. One inside a replaced stretch goes to its end.
  [[nodiscard]] std::size_t moved(std::size_t at) const {
    const auto next =
        std::ranges::partition_point(moves_, [&](const Move& move) { return move.old.start < at; });
    if (next == moves_.begin()) return at;
    return next[-1].new_end + (std::max(at, next[-1].old.end) - next[-1].old.end);
  }

  std::string text;
  MapRows rows;

 private:
  struct Move {
    Slice old;
    std::size_t new_end;
  };

  static MapRow part(const MapRow& row, Slice slice) {
    MapRow cut = row;
    cut.text_start = std::max<std::uint64_t>(row.text_start, slice.start);
    cut.text_end = std::min<std::uint64_t>(row.text_end, slice.end);
    cut.extent = row.extent_of(slice);
    return cut;
  }

  // A mark that comes from another part is left to the bytes of its letter.
  static void reach_to(Extent& extent, Extent other) {
    if (other.part() != extent.part()) return;
    extent = {std::min(extent.start, other.start), std::max(extent.end, other.end)};
  }

  // `row` is made of the old rows from `first` to `next_`. The parts of a replacement share its
  // bytes, and so become one row again.
  void append(const MapRow& row, std::size_t first) {
    const bool goes_on = std::exchange(last_used_, next_) == first && !old_[first].can_be_cut();
    if (!goes_on) return rows.push_back(row);
    rows.back().text_end = row.text_end;
    reach_to(rows.back().extent, row.extent);
  }

  std::string_view old_text_;
  const MapRows& old_;
  std::size_t copied_ = 0;
  std::size_t next_ = 0;  // The first old row that is not wholly copied.
  std::size_t last_used_ = SIZE_MAX;
  std::vector<Move> moves_;
};

}  // namespace

void normalize(std::string& text, MapRows& rows, Landmarks& landmarks) {
  Rewriter rewriter(text, rows);
  for (Slice segment = next_segment(text, 0); segment.size() > 0;
       segment = next_segment(text, segment.end)) {
    const std::string normal = composed(segment.of(text));
    if (normal == segment.of(text)) continue;
    if (rewriter.text.empty()) rewriter.text.reserve(text.size());
    rewriter.replace(segment, normal);
  }
  if (rewriter.text.empty()) return;
  rewriter.keep_until(text.size());
  landmarks.each_position([&](std::size_t& at) { at = rewriter.moved(at); });
  text = std::move(rewriter.text);
  rows = std::move(rewriter.rows);
}

}  // namespace verbatim
