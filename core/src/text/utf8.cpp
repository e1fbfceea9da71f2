#include "text/utf8.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <immintrin.h>
#endif

namespace verbatim {
namespace {

bool is_text_portable(std::string_view bytes) {
  return bytes.find('\0') == std::string_view::npos && find_invalid_utf8(bytes) == bytes.size();
}

#ifdef __SSE2__

// SSE2 has no table look-up, so it skips ASCII and leaves the rest to the decoder.
bool is_text_sse2(std::string_view bytes) {
  std::size_t at = 0;
  while (at + 16 <= bytes.size()) {
    const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes.data() + at));
    const auto plain =
        static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpgt_epi8(block, _mm_setzero_si128())));
    if (plain == 0xFFFF) {
      at += 16;
      continue;
    }
    at += std::countr_one(plain);
    const Character character = character_at(bytes, at);
    if (character.code == 0) return false;
    at += character.size;
  }
  return is_text_portable(bytes.substr(at));
}

// The method of Keiser and Lemire, "Validating UTF-8 in less than one instruction per byte": three
// nibbles of each pair of bytes look up the faults that they allow, and a fault is real if all
// three allow it.
namespace fault {
constexpr std::uint8_t cut_short = 1;  // A lead, then no continuation.
constexpr std::uint8_t no_lead = 2;    // ASCII, then a continuation.
constexpr std::uint8_t overlong_2 = 4;
constexpr std::uint8_t overlong_3 = 8;
constexpr std::uint8_t surrogate = 16;
constexpr std::uint8_t too_high = 32;          // F4 or more, then 90 or more.
constexpr std::uint8_t edge_4 = 64;            // F0 (overlong) or F5 or more (too high), then 8x.
constexpr std::uint8_t continued_twice = 128;  // A fault only where no long character needs it.
}  // namespace fault

using NibbleTable = std::array<std::uint8_t, 16>;

template <class Rule>
constexpr NibbleTable nibble_table(Rule rule) {
  NibbleTable table{};
  for (int nibble = 0; nibble < 16; ++nibble)
    table[nibble] = static_cast<std::uint8_t>(rule(nibble));
  return table;
}

constexpr NibbleTable by_first_high = nibble_table([](int nibble) -> int {
  using namespace fault;
  if (nibble < 0x8) return no_lead;
  if (nibble < 0xC) return continued_twice;
  return cut_short | (nibble == 0xC ? overlong_2 : 0) |
         (nibble == 0xE ? overlong_3 | surrogate : 0) | (nibble == 0xF ? too_high | edge_4 : 0);
});

constexpr NibbleTable by_first_low = nibble_table([](int nibble) {
  using namespace fault;
  return cut_short | no_lead | continued_twice | (nibble < 2 ? overlong_2 : 0) |
         (nibble == 0 ? overlong_3 | edge_4 : 0) | (nibble >= 4 ? too_high : 0) |
         (nibble >= 5 ? edge_4 : 0) | (nibble == 0xD ? surrogate : 0);
});

constexpr NibbleTable by_second_high = nibble_table([](int nibble) -> int {
  using namespace fault;
  if (nibble < 0x8 || nibble >= 0xC) return cut_short;
  return no_lead | continued_twice | overlong_2 | (nibble < 0xA ? overlong_3 : surrogate) |
         (nibble == 0x8 ? edge_4 : too_high);
});

[[gnu::target("avx2")]] inline __m256i load(const char* bytes) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
}

[[gnu::target("avx2")]] inline __m256i look_up(const NibbleTable& table, __m256i bytes) {
  const __m128i half = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table.data()));
  return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(half), bytes & _mm256_set1_epi8(0x0F));
}

// Whether the 32 bytes at `at` are faultless. It reads the three bytes before them too.
[[gnu::target("avx2")]] inline bool block_is_text(const char* at) {
  const __m256i second = load(at);
  const __m256i third_before = load(at - 3);
  const __m256i zero = _mm256_setzero_si256();
  if (_mm256_movemask_epi8(_mm256_cmpgt_epi8(_mm256_min_epi8(second, third_before), zero)) == -1) {
    return true;
  }
  const __m256i first = load(at - 1);
  const __m256i faults = look_up(by_first_high, _mm256_srli_epi16(first, 4)) &
                         look_up(by_first_low, first) &
                         look_up(by_second_high, _mm256_srli_epi16(second, 4));
  const __m256i in_long_character = _mm256_subs_epu8(load(at - 2), _mm256_set1_epi8(0xE0 - 0x80)) |
                                    _mm256_subs_epu8(third_before, _mm256_set1_epi8(0xF0 - 0x80));
  const __m256i all =
      (faults ^ (in_long_character & _mm256_set1_epi8(-0x80))) | _mm256_cmpeq_epi8(second, zero);
  return _mm256_testz_si256(all, all) != 0;
}

[[gnu::target("avx2")]] bool is_text_avx2(std::string_view bytes) {
  constexpr std::size_t block = 32;
  constexpr std::size_t before = 3;
  // The last block is padded even if it is empty, to catch a character that is cut short.
  for (std::size_t at = 0; at <= bytes.size(); at += block) {
    if (at != 0 && at + block <= bytes.size()) [[likely]] {
      if (!block_is_text(bytes.data() + at)) return false;
      continue;
    }
    std::array<char, before + block> padded{};
    padded.fill(' ');
    const std::size_t kept = at == 0 ? 0 : before;
    bytes.copy(padded.data() + before - kept, kept + block, at - kept);
    if (!block_is_text(padded.data() + before)) return false;
  }
  return true;
}

#endif

}  // namespace

std::span<const TextKernel> text_kernels() {
#ifdef __SSE2__
  static constexpr std::array kernels{&is_text_portable, &is_text_sse2, &is_text_avx2};
  return std::span(kernels).first(__builtin_cpu_supports("avx2") ? 3 : 2);
#else
  static constexpr std::array kernels{&is_text_portable};
  return kernels;
#endif
}

bool is_text(std::string_view bytes) {
  static const TextKernel best = text_kernels().back();
  return best(bytes);
}

}  // namespace verbatim
