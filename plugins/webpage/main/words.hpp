// Words as numbers, and what has been learned about each.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "markup/span.hpp"

namespace verbatim::webpage::main_content {

// The first eight bytes of a word in lower case, so "advertise" and "Advertisement" are the same.
using Word = std::uint64_t;
static_assert(std::endian::native == std::endian::little);

constexpr Word word_of(std::string_view lower_case) {
  Word word = 0;
  for (std::size_t at = 0; at < std::min(lower_case.size(), sizeof word); ++at) {
    word |= Word{static_cast<unsigned char>(lower_case[at])} << (8 * at);
  }
  return word;
}

// Every bit of `key` has a say in the high bits of the result.
constexpr std::uint64_t scramble(std::uint64_t key) { return key * 0x9E3779B97F4A7C15U; }
constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t key) {
  return scramble(std::rotl(hash, 23) ^ key);
}

// Reads the words in a span: stretches of ASCII letters and of characters beyond ASCII. A capital
// after a small letter starts a new word, as in "sideBar".
class WordReader {
 public:
  WordReader(std::string_view source, markup::Span span)
      : source_(source), at_(span.start), end_(span.end) {}

  // The next word, or 0 after the last.
  [[gnu::always_inline]] Word next() {
    while (at_ < end_ && !is_letter(source_[at_])) ++at_;
    if (at_ == end_) return 0;
    const auto [word, length] = letters_ahead();
    at_ += length;
    for (std::size_t more = length; more == sizeof word; at_ += more) more = letters_ahead().length;
    return word;
  }

 private:
  struct Letters {
    Word word;
    std::size_t length;
  };

  static bool is_letter(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return static_cast<unsigned char>((byte | 0x20U) - 'a') < 26 || byte >= 0x80;
  }

  // Looks at eight bytes at once. Each mask has the high bit of the bytes that it names.
  [[nodiscard, gnu::always_inline]] Letters letters_ahead() const {
    constexpr Word each = 0x0101010101010101;
    constexpr Word high = 0x80 * each;
    Word bytes = 0;
    if (source_.size() - at_ >= sizeof bytes) [[likely]] {
      std::memcpy(&bytes, source_.data() + at_, sizeof bytes);
    } else {
      bytes = word_of(source_.substr(at_));
    }
    const Word folded = (bytes & ~high) | (0x20 * each);
    const Word ascii =
        (folded + (0x80 - 'a') * each) & ~(folded + (0x7F - 'z') * each) & ~bytes & high;
    const Word small = ascii & (bytes << 2U);
    const Word stops = (~(ascii | bytes) & high) | ((ascii ^ small) & (small << 8U));
    const std::size_t length = std::min<std::size_t>(std::countr_zero(stops) / 8, end_ - at_);
    const Word kept = ((Word{1} << (4 * length)) << (4 * length)) - 1;
    return {(bytes | (ascii >> 2U)) & kept, length};
  }

  std::string_view source_;
  std::size_t at_;
  std::size_t end_;
};

// How much a word speaks for main content, in 32nds of a logit, by where it stands.
struct WordWeights {
  Word word = 0;
  std::int8_t in_path = 0;     // Among the labels of all the elements around a text.
  std::int8_t in_element = 0;  // Among the labels of one element.
  std::int8_t in_text = 0;
};

class Lexicon {
 public:
  explicit Lexicon(std::span<const WordWeights> words)
      : slots_(std::bit_ceil(3 * words.size() + 2)), shift_(std::countl_zero(slots_.size()) + 1) {
    for (const WordWeights& weights : words) slots_[slot_of(weights.word)] = weights;
  }

  // An unknown word weighs nothing.
  const WordWeights& operator[](Word word) const { return slots_[slot_of(word)]; }

 private:
  [[nodiscard]] std::size_t slot_of(Word word) const {
    std::size_t slot = scramble(word) >> shift_;
    // One test for "this word or none", since which of the two it is cannot be predicted.
    while (std::min(slots_[slot].word, slots_[slot].word ^ word) != 0) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
  }

  std::vector<WordWeights> slots_;
  int shift_;
};

}  // namespace verbatim::webpage::main_content
