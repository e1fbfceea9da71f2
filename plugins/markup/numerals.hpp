#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace verbatim::markup {

constexpr std::int64_t largest_roman = 3999;

// From 1 to `largest_roman`, in capitals.
inline std::string roman(std::int64_t number) {
  constexpr auto values = std::to_array({1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1});
  constexpr auto signs =
      std::to_array({"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"});
  std::string text;
  for (std::size_t index = 0; index < values.size(); ++index) {
    for (; number >= values[index]; number -= values[index]) text += signs[index];
  }
  return text;
}

// From 1: A to Z, then AA, AB and so on.
inline std::string lettered(std::int64_t number) {
  std::string letters;
  for (; number > 0; number = (number - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (number - 1) % 26));
  }
  return letters;
}

}  // namespace verbatim::markup
