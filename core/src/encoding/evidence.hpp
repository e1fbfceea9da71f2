// What bytes that are not decoded yet say about their own encoding.
#pragma once

#include <cstddef>
#include <string_view>

#include "encoding/labels.hpp"

namespace verbatim {

// Whether they have more control characters than any text has. A legacy encoding decodes anything,
// so this keeps binary files from passing for text.
bool looks_binary(std::string_view bytes);

// Whether they have seven bits and switch to two-byte characters, as only ISO-2022 encodings do.
bool has_iso_2022_escape(std::string_view bytes);

// UTF-16LE or BE if they start with `<` and another ASCII character in that encoding; else null.
const Encoding* utf16_of_markup(std::string_view bytes);

// Their characters outside ASCII, if they are taken for UTF-8. Other encodings rarely spell a valid
// one. A character that the end of the bytes cuts is not broken.
struct Utf8Count {
  std::size_t valid = 0;
  std::size_t broken = 0;
};
Utf8Count count_utf8(std::string_view bytes);

}  // namespace verbatim
