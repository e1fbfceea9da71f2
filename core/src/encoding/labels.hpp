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
  bool is_stateful = false;  // Its bytes mean nothing without the escapes before them.

  [[nodiscard]] bool is_utf8() const { return name == "utf-8"; }
  // The bytes of its shortest character, and whether that is more than ASCII has.
  [[nodiscard]] std::size_t unit_size() const {
    if (name.starts_with("utf-32")) return 4;
    return name.starts_with("utf-16") ? 2 : 1;
  }
  [[nodiscard]] bool is_wide() const { return unit_size() > 1; }
};

// The encoding that a label means on the web, so that "latin1" is Windows-1252; or null. Letter
// case and punctuation do not matter.
const Encoding* find_encoding(std::string_view label);

// The same for a part, which may also be in an encoding that only mail has.
const Encoding* find_encoding_of_part(std::string_view label);

const Encoding& utf8_encoding();

constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

constexpr bool has_utf16_bom(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

// The encoding whose byte order mark the bytes start with, or null.
const Encoding* encoding_of_bom(std::string_view bytes);

}  // namespace verbatim
