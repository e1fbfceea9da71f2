#pragma once

#include <string_view>

namespace verbatim {

struct Encoding {
  std::string_view name;    // As in the WHATWG Encoding Standard, in lower case.
  const char* converter;    // ICU's name for the converter that comes closest to it.
  std::string_view labels;  // Its other labels, between spaces.

  [[nodiscard]] bool is_utf8() const { return name == "utf-8"; }
  [[nodiscard]] bool is_utf16() const { return name.starts_with("utf-16"); }
};

// The encoding that a label means on the web, so that "latin1" is Windows-1252; or null. Letter
// case and punctuation do not matter.
const Encoding* find_encoding(std::string_view label);

}  // namespace verbatim
