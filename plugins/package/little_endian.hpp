// Reading the fields of a binary container, at places that the container itself gives.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

namespace verbatim::package {

// A little-endian number. It is all ones, as a missing one is in these formats, if it lies outside.
template <class Number>
constexpr Number number_at(std::string_view bytes, std::uint64_t at) {
  if (at > bytes.size() || bytes.size() - at < sizeof(Number)) return static_cast<Number>(-1);
  std::uint64_t number = 0;
  if (std::endian::native == std::endian::little && !std::is_constant_evaluated()) {
    std::memcpy(&number, bytes.data() + at, sizeof(Number));
    return static_cast<Number>(number);
  }
  for (std::size_t index = sizeof(Number); index-- > 0;) {
    number = number << 8U | static_cast<unsigned char>(bytes[at + index]);
  }
  return static_cast<Number>(number);
}

// Empty if `at` lies outside.
constexpr std::string_view bytes_from(std::string_view bytes, std::uint64_t at) {
  return bytes.substr(std::min<std::uint64_t>(at, bytes.size()));
}

}  // namespace verbatim::package
