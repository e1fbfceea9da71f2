// Fonts that draw other characters than those that are stored: "5 mg" with its m in Symbol is
// shown as "5 μg".
#pragma once

#include <cstdint>
#include <string_view>

namespace verbatim::office {

enum class Font : std::uint8_t { usual, symbol, wingdings };

constexpr char32_t first_private_symbol = 0xF000;

Font font_named(std::string_view name);

// What the font shows for `code`, which may be moved to U+F000 and up. Else `code` itself.
char32_t character_in(Font font, char32_t code);

}  // namespace verbatim::office
