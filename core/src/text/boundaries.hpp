// Where graphemes, words and sentences begin and end, by Unicode's rules.
#pragma once

#include <unicode/ubrk.h>

#include <cstddef>
#include <memory>
#include <string_view>

#include "text/slice.hpp"

namespace verbatim {

// Canonical text has no other white space.
constexpr std::string_view blanks = " \t\n";
constexpr bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; }

// The slice without the white space at its ends.
inline Slice trimmed(std::string_view text, Slice slice) {
  while (slice.size() > 0 && is_blank(text[slice.start])) ++slice.start;
  while (slice.size() > 0 && is_blank(text[slice.end - 1])) --slice.end;
  return slice;
}

// The position `count` code points after or before `at`, or the end of the text that comes first.
std::size_t skip_forward(std::string_view text, std::size_t at, std::uint64_t count);
std::size_t skip_backward(std::string_view text, std::size_t at, std::uint64_t count);

// Positions are bytes of canonical text, and lie between two code points. ICU's rules are loaded
// only when they are needed, which for graphemes they are not within ASCII.
class Boundaries {
 public:
  enum class Of { graphemes, words, sentences };

  explicit Boundaries(Of kind, std::string_view text = {}) : kind_(kind), text_(text) {}

  void set_text(std::string_view text);

  bool is_at(std::size_t at);
  std::size_t at_or_before(std::size_t at);
  std::size_t at_or_after(std::size_t at);
  // The next one. The position is not the end of the text.
  std::size_t after(std::size_t at);
  Slice widened(Slice slice) { return {at_or_before(slice.start), at_or_after(slice.end)}; }

 private:
  UBreakIterator* iterator();

  Of kind_;
  std::string_view text_;
  std::unique_ptr<UBreakIterator, void (*)(UBreakIterator*)> iterator_{nullptr, &ubrk_close};
  bool iterator_has_text_ = false;
};

}  // namespace verbatim
