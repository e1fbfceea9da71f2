// Reading one character of UTF-8.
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

}  // namespace verbatim
