// Finds the stretches of a run that go into canonical text as they are. Each function looks at
// [from, end) of `text`, may read the rest of `text`, and returns where its stretch ends.
#pragma once

#include <algorithm>
#include <bit>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace verbatim {

namespace portable {

constexpr bool is_graphic(char c) { return c > ' ' && c < 0x7F; }

// Visible ASCII, and single spaces between it.
constexpr std::size_t end_of_words(std::string_view text, std::size_t from, std::size_t end) {
  while (from < end && (is_graphic(text[from]) ||
                        (text[from] == ' ' && from + 1 < end && is_graphic(text[from + 1])))) {
    ++from;
  }
  return from;
}

// Visible ASCII, spaces, tabs and line feeds.
constexpr std::size_t end_of_code(std::string_view text, std::size_t from, std::size_t end) {
  while (from < end && (is_graphic(text[from]) || text[from] == ' ' || text[from] == '\t' ||
                        text[from] == '\n')) {
    ++from;
  }
  return from;
}

// Spaces, tabs and line ends.
constexpr std::size_t end_of_blanks(std::string_view text, std::size_t from, std::size_t end) {
  while (from < end &&
         (text[from] == ' ' || text[from] == '\t' || text[from] == '\n' || text[from] == '\r')) {
    ++from;
  }
  return from;
}

}  // namespace portable

#ifdef __SSE2__

namespace sse2 {

inline __m128i load(const char* bytes) {
  return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes));
}
inline __m128i equal(__m128i block, char c) { return _mm_cmpeq_epi8(block, _mm_set1_epi8(c)); }

// Adding one moves DEL among the negative bytes, where all that is not ASCII already is.
inline __m128i graphic(__m128i block) {
  return _mm_cmpgt_epi8(_mm_add_epi8(block, _mm_set1_epi8(1)), _mm_set1_epi8(' ' + 1));
}

// Moves `from` over the bytes that `accepts` marks, up to `end`. Returns false if it had to stop
// because the text has too few bytes left for a vector.
template <class Accepts>
[[gnu::always_inline]] inline bool skip(std::string_view text, std::size_t& from, std::size_t end,
                                        Accepts accepts) {
  for (; from + 17 <= text.size(); from += 16) {
    const auto accepted = static_cast<unsigned>(_mm_movemask_epi8(accepts(text.data() + from)));
    const std::size_t stop = std::min(from + std::countr_one(accepted), end);
    if (stop < from + 16) {
      from = stop;
      return true;
    }
  }
  return false;
}

}  // namespace sse2

[[gnu::always_inline]] inline std::size_t end_of_words(std::string_view text, std::size_t from,
                                                       std::size_t end) {
  using namespace sse2;
  std::size_t at = from;
  const bool is_done = skip(text, at, end, [](const char* bytes) {
    return graphic(load(bytes)) | (equal(load(bytes), ' ') & graphic(load(bytes + 1)));
  });
  if (!is_done) at = portable::end_of_words(text, at, end);
  // A space at the very end was judged by a byte that is not part of the run.
  return at > from && text[at - 1] == ' ' ? at - 1 : at;
}

[[gnu::always_inline]] inline std::size_t end_of_code(std::string_view text, std::size_t from,
                                                      std::size_t end) {
  using namespace sse2;
  const bool is_done = skip(text, from, end, [](const char* bytes) {
    const __m128i block = load(bytes);
    return graphic(block) | equal(block, ' ') | equal(block, '\t') | equal(block, '\n');
  });
  return is_done ? from : portable::end_of_code(text, from, end);
}

[[gnu::always_inline]] inline std::size_t end_of_blanks(std::string_view text, std::size_t from,
                                                        std::size_t end) {
  using namespace sse2;
  const bool is_done = skip(text, from, end, [](const char* bytes) {
    const __m128i block = load(bytes);
    return equal(block, ' ') | equal(block, '\t') | equal(block, '\n') | equal(block, '\r');
  });
  return is_done ? from : portable::end_of_blanks(text, from, end);
}

#else

using portable::end_of_blanks;
using portable::end_of_code;
using portable::end_of_words;

#endif

}  // namespace verbatim
