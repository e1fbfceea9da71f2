#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <verbatim/utf8.hpp>

namespace verbatim::markup {

// The length of the byte order mark that the text starts with: 3 or 0.
constexpr std::size_t bom_length(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

// `text` is not empty. A byte that starts no character is taken for U+FFFD.
constexpr Character first_character(std::string_view text) {
  const Character first = character_at(text, 0);
  return first.size != 0 ? first : Character{U'\uFFFD', 1};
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
