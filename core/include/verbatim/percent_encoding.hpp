// The percent-encoding of RFC 3986, for the library, its hosts and plugins. It needs no linking.
#pragma once

#include <string>
#include <string_view>

namespace verbatim {

constexpr bool is_ascii_alphanumeric(char byte) {
  return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= 'a' && byte <= 'z');
}

// Such as "%2F".
inline std::string percent_encoded(char byte) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  const auto value = static_cast<unsigned char>(byte);
  return {'%', digits[value >> 4U], digits[value & 0xFU]};
}

// With every byte encoded but ASCII letters and digits, and those that are in `kept`.
inline std::string percent_encoded(std::string_view bytes, std::string_view kept) {
  std::string encoded;
  for (const char byte : bytes) {
    if (is_ascii_alphanumeric(byte) || kept.find(byte) != std::string_view::npos) {
      encoded += byte;
    } else {
      encoded += percent_encoded(byte);
    }
  }
  return encoded;
}

}  // namespace verbatim
