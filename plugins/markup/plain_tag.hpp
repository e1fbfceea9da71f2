// Finds the end of an XML start tag in one sweep, if the tag is plain, as nearly all are.
//
// A plain tag has no `<` and no `'`, so a `>` ends it if an even number of `"` stand before it. Nor
// does it declare a namespace: no `x` in it has an `n` three bytes on, as that of "xmlns" has.
#pragma once

#include <bit>
#include <cstddef>
#include <string_view>

#include "markup/scan.hpp"

namespace verbatim::markup {

inline constexpr std::size_t not_plain = 0;
inline constexpr std::size_t from_x_to_n = 3;

namespace portable {

// `start` is the position of the tag's `<`. Gives the position after its `>`, or `not_plain`.
constexpr std::size_t end_of_plain_tag(std::string_view xml, std::size_t start) {
  bool is_quoted = false;
  for (std::size_t at = start + 1; at < xml.size(); ++at) {
    const char byte = xml[at];
    if (byte == '>') return is_quoted ? not_plain : at + 1;
    if (byte == '"') is_quoted = !is_quoted;
    if (byte == '<' || byte == '\'') break;
    if (byte == 'x' && at + from_x_to_n < xml.size() && xml[at + from_x_to_n] == 'n') break;
  }
  return not_plain;
}

}  // namespace portable

#ifdef __SSE2__

[[gnu::always_inline]] inline std::size_t end_of_plain_tag(std::string_view xml,
                                                           std::size_t start) {
  using namespace sse2;
  unsigned quotes = 0;  // Only whether its bits are odd in number matters.
  for (std::size_t at = start + 1; at + from_x_to_n + 16 <= xml.size(); at += 16) {
    const __m128i block = load(xml.data() + at);
    const __m128i may_declare =
        _mm_and_si128(equals_any<'x'>(block), equals_any<'n'>(load(xml.data() + at + from_x_to_n)));
    const unsigned ends = bits(equals_any<'>'>(block));
    const unsigned within = ends ^ (ends - 1);
    if ((bits(_mm_or_si128(may_declare, equals_any<'<', '\''>(block))) & within) != 0) {
      return not_plain;
    }
    quotes ^= bits(equals_any<'"'>(block)) & within;
    if (ends == 0) continue;
    return (std::popcount(quotes) & 1) == 0 ? at + std::countr_zero(ends) + 1 : not_plain;
  }
  return portable::end_of_plain_tag(xml, start);
}

#else

using portable::end_of_plain_tag;

#endif

}  // namespace verbatim::markup
