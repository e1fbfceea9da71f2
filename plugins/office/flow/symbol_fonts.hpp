// Fonts that draw other characters than those that are stored: "5 mg" with its m in Symbol is
// shown as "5 μg".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace verbatim::office {

enum class Font : std::uint8_t {
  usual,
  symbol,
  wingdings,
  wingdings_2,
  wingdings_3,
  webdings,
  zapf_dingbats,
  other_symbols,  // It is only known that they are not the letters which they are stored as.
};

constexpr char32_t first_private_symbol = 0xF000;

// `name` may be in quotes, or the first of a list.
Font font_named(std::string_view name);

char32_t from_windows_1252(std::uint8_t byte);

// What the font shows for `code`, which may be moved to U+F000 and up. Else `code` itself.
char32_t character_in(Font font, char32_t code);
// The same in UTF-8. It is empty if `code` is not that of a character which can be drawn.
std::string symbol_text(Font font, char32_t code);

}  // namespace verbatim::office
