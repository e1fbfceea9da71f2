// Reading UTF-8, for the library, its hosts and plugins. It needs no linking.
#pragma once

#include <cstddef>
#include <string_view>

namespace verbatim {

constexpr bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

// Whether `at` lies between two characters of UTF-8 text, or at one of its ends.
constexpr bool is_boundary(std::string_view text, std::size_t at) {
  return at == text.size() || !is_continuation(text[at]);
}

struct Character {
  char32_t code = 0;
  std::size_t size = 0;  // In bytes; 0 if they are not UTF-8.
};

// The character that starts at `at`, which is inside the text.
constexpr Character character_at(std::string_view text, std::size_t at) {
  const auto lead = static_cast<unsigned char>(text[at]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || size > text.size() - at) return {};
  char32_t code = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    if (!is_continuation(text[at + i])) return {};
    code = code << 6U | (text[at + i] & 0x3FU);
  }
  const bool is_overlong = code < (size == 4 ? 0x10000U : size == 3 ? 0x800U : 0x80U);
  if (is_overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {};
  return {code, size};
}

// The position of the first byte that is not part of a valid character, or the size of the bytes.
constexpr std::size_t find_invalid_utf8(std::string_view bytes) {
  std::size_t at = 0;
  while (at < bytes.size()) {
    const std::size_t size = character_at(bytes, at).size;
    if (size == 0) break;
    at += size;
  }
  return at;
}

}  // namespace verbatim
