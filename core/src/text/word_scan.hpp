// Tests of short strings, several bytes at a time. A call of the C library would cost more.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace verbatim {

constexpr std::uint64_t high_bits = 0x8080808080808080;

template <class Word = std::uint64_t>
[[gnu::always_inline]] inline Word word_at(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// The position of the first byte from `at` that is not ASCII, or the size of the text.
[[gnu::always_inline]] inline std::size_t end_of_ascii(std::string_view text, std::size_t at = 0) {
  while (at + sizeof high_bits <= text.size() && (word_at(&text[at]) & high_bits) == 0) {
    at += sizeof high_bits;
  }
  while (at < text.size() && (text[at] & 0x80) == 0) ++at;
  return at;
}

// As `==`, for strings that are most often names of four to eight bytes.
[[gnu::always_inline]] inline bool is_same_name(std::string_view one, std::string_view other) {
  using Half = std::uint32_t;
  if (one.size() != other.size()) return false;
  if (one.size() < sizeof(Half) || one.size() > 2 * sizeof(Half)) return one == other;
  const std::size_t last = one.size() - sizeof(Half);
  return word_at<Half>(one.data()) == word_at<Half>(other.data()) &&
         word_at<Half>(&one[last]) == word_at<Half>(&other[last]);
}

}  // namespace verbatim
