#pragma once

#include <string_view>

namespace verbatim {

struct Encoding {
  std::string_view name;    // As in the WHATWG Encoding Standard, in lower case.
  const char* converter;    // ICU's name for the converter that comes closest to it.
  std::string_view labels;  // Its other labels, between spaces.
  // Where that converter differs from the standard: a byte, its character, the next byte, and so
  // on.
  std::u16string_view corrections = {};

  [[nodiscard]] bool is_utf8() const { return name == "utf-8"; }
  [[nodiscard]] bool is_utf16() const { return name.starts_with("utf-16"); }
};

// The encoding that a label means on the web, so that "latin1" is Windows-1252; or null. Letter
// case and punctuation do not matter.
const Encoding* find_encoding(std::string_view label);

constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

constexpr bool has_utf16_bom(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

// The encoding whose byte order mark the bytes start with, or null.
inline const Encoding* encoding_of_bom(std::string_view bytes) {
  if (has_utf16_bom(bytes)) return find_encoding(bytes.front() == '\xFF' ? "utf-16le" : "utf-16be");
  return bytes.starts_with(utf8_bom) ? find_encoding("utf-8") : nullptr;
}

}  // namespace verbatim
