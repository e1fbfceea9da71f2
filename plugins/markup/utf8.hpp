#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace verbatim::markup {

// The length of the byte order mark that the text starts with: 3 or 0.
constexpr std::size_t bom_length(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

struct Character {
  char32_t code;
  std::size_t size;
};

// `text` is UTF-8, and not empty.
constexpr Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = std::min<std::size_t>(std::countl_one(lead), text.size());
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) code = code << 6U | (byte & 0x3FU);
  return {code, size};
}

// One code point as UTF-8.
class Utf8Character {
 public:
  constexpr explicit Utf8Character(char32_t code)
      : size_(code < 0x80      ? 1
              : code < 0x800   ? 2
              : code < 0x10000 ? 3
                               : 4) {
    for (std::size_t i = size_ - 1; i > 0; --i, code >>= 6U) {
      bytes_[i] = static_cast<char>(0x80U | (code & 0x3FU));
    }
    bytes_[0] = static_cast<char>(size_ == 1 ? code : (0xFF00U >> size_) | code);
  }

  [[nodiscard]] constexpr std::string_view view() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, 4> bytes_{};
  std::uint8_t size_;
};

}  // namespace verbatim::markup
