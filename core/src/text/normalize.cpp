#include "text/normalize.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <utility>

#include "text/characters.hpp"
#include "text/icu.hpp"
#include "text/utf8.hpp"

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
  Rewriter(std::string_view old_text, const std::vector<MapRow>& old_rows)
      : old_text_(old_text), old_(old_rows) {}

  void replace(Slice slice, std::string_view replacement) {
    keep_until(slice.start);
    const std::size_t start = text.size();
    text += replacement;
    copied_ = slice.end;
    if (old_.empty()) return;

    const Span first = part(old_[next_], slice).span;
    while (old_[next_].text_end < slice.end) ++next_;
    append({start, false, text.size(), {first.start, part(old_[next_], slice).span.end}});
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
      append(row);
      if (old_[next_].text_end > end) break;
    }
  }

  std::string text;
  std::vector<MapRow> rows;

 private:
  static MapRow part(const MapRow& row, Slice slice) {
    const std::uint64_t start = std::max<std::uint64_t>(row.text_start, slice.start);
    const std::uint64_t end = std::min<std::uint64_t>(row.text_end, slice.end);
    return {start, row.is_verbatim, end, row.span_of(slice)};
  }

  // The parts of a replacement share its span, and so become one row again.
  void append(const MapRow& row) {
    if (rows.empty() || rows.back().span.end <= row.span.start) return rows.push_back(row);
    rows.back().text_end = row.text_end;
    rows.back().span.end = row.span.end;
  }

  std::string_view old_text_;
  const std::vector<MapRow>& old_;
  std::size_t copied_ = 0;
  std::size_t next_ = 0;  // The first old row that is not wholly copied.
};

}  // namespace

void normalize(std::string& text, std::vector<MapRow>& rows) {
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
  text = std::move(rewriter.text);
  rows = std::move(rewriter.rows);
}

}  // namespace verbatim
