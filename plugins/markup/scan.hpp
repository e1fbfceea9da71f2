// The vector kernels of the scanners. Each returns the position of the first match at or after
// `from`, or the size of the text. None reads outside the text, so it needs no padding.
//
// Most searches end within a few bytes, where inlined SSE2 beats a call to anything wider. AVX2
// pays only in find_pair, which crosses scripts, styles and comments.
#pragma once

#include <bit>
#include <cstddef>
#include <span>
#include <string_view>

#include "markup/ascii.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace verbatim::markup {

namespace portable {

template <char... Bytes>
constexpr std::size_t find_any(std::string_view text, std::size_t from) {
  while (from < text.size() && ((text[from] != Bytes) && ...)) ++from;
  return from;
}

template <char... Bytes>
constexpr std::size_t find_space_or(std::string_view text, std::size_t from) {
  return find_any<' ', '\n', '\t', '\r', '\f', Bytes...>(text, from);
}

constexpr std::size_t end_of_indentation(std::string_view text, std::size_t from) {
  return std::min(text.find_first_not_of(" \t\n", from), text.size());
}

template <char A, char B, char C, char D>
constexpr bool has_letter_pair(std::string_view text, std::size_t from, std::size_t to) {
  for (; from + 1 < to; ++from) {
    const int first = text[from] | 0x20;
    const int second = text[from + 1] | 0x20;
    if ((first == A && second == B) || (first == C && second == D)) return true;
  }
  return false;
}

}  // namespace portable

#ifdef __SSE2__

namespace sse2 {

inline __m128i load(const char* bytes) {
  return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes));
}

template <char... Bytes>
__m128i equals_any(__m128i block) {
  __m128i found = _mm_setzero_si128();
  ((found = _mm_or_si128(found, _mm_cmpeq_epi8(block, _mm_set1_epi8(Bytes)))), ...);
  return found;
}

inline unsigned bits(__m128i found) { return static_cast<unsigned>(_mm_movemask_epi8(found)); }

}  // namespace sse2

// Finds one of the given bytes.
template <char... Bytes>
[[gnu::always_inline]] inline std::size_t find_any(std::string_view text, std::size_t from) {
  for (; from + 16 <= text.size(); from += 16) {
    const unsigned found = sse2::bits(sse2::equals_any<Bytes...>(sse2::load(text.data() + from)));
    if (found != 0) return from + std::countr_zero(found);
  }
  return portable::find_any<Bytes...>(text, from);
}

// Finds HTML white space, or one of the given bytes.
template <char... Bytes>
[[gnu::always_inline]] inline std::size_t find_space_or(std::string_view text, std::size_t from) {
  if (from + 16 <= text.size()) {
    const __m128i block = sse2::load(text.data() + from);
    const __m128i controls = _mm_cmpeq_epi8(_mm_min_epu8(block, _mm_set1_epi8(0x1F)), block);
    const unsigned found = sse2::bits(sse2::equals_any<' ', Bytes...>(block));
    // The usual case: a match, with no control character before it that might be white space.
    if (found != 0 && (sse2::bits(controls) & (found ^ (found - 1))) == 0) {
      return from + std::countr_zero(found);
    }
  }
  return find_any<' ', '\n', '\t', '\r', '\f', Bytes...>(text, from);
}

// Finds what is neither a space, a tab nor a line feed.
[[gnu::always_inline]] inline std::size_t end_of_indentation(std::string_view text,
                                                             std::size_t from) {
  for (; from + 16 <= text.size(); from += 16) {
    const unsigned others =
        0xFFFFU ^ sse2::bits(sse2::equals_any<' ', '\t', '\n'>(sse2::load(text.data() + from)));
    if (others != 0) return from + std::countr_zero(others);
  }
  return portable::end_of_indentation(text, from);
}

// Whether the letters AB or CD, in any case, stand from `from` to `to`.
template <char A, char B, char C, char D>
[[gnu::always_inline]] inline bool has_letter_pair(std::string_view text, std::size_t from,
                                                   std::size_t to) {
  if (to + 16 > text.size()) return portable::has_letter_pair<A, B, C, D>(text, from, to);
  for (; from + 1 < to; from += 16) {
    const __m128i first = _mm_or_si128(sse2::load(text.data() + from), _mm_set1_epi8(0x20));
    const __m128i second = _mm_or_si128(sse2::load(text.data() + from + 1), _mm_set1_epi8(0x20));
    const unsigned found = sse2::bits(
        _mm_or_si128(_mm_and_si128(sse2::equals_any<A>(first), sse2::equals_any<B>(second)),
                     _mm_and_si128(sse2::equals_any<C>(first), sse2::equals_any<D>(second))));
    if (found != 0) return from + std::countr_zero(found) + 1 < to;
  }
  return false;
}

#else

using portable::end_of_indentation;
using portable::find_any;
using portable::find_space_or;
using portable::has_letter_pair;

#endif

// Two bytes in a row: `first`, and then `second` or `other_second`.
struct BytePair {
  char first;
  char second;
  char other_second = second;
};

std::size_t find_pair(std::string_view text, std::size_t from, BytePair pair);

// The forms of find_pair that this processor can run, from the portable one to the one in use.
using PairKernel = std::size_t (*)(std::string_view, std::size_t, BytePair);
std::span<const PairKernel> pair_kernels();

}  // namespace verbatim::markup
