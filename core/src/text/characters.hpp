// The classes of characters that canonical text treats differently.
#pragma once

namespace verbatim {

// Unicode's White_Space property.
constexpr bool is_white_space(char32_t code) {
  if (code <= 0x20) return code == ' ' || (code >= '\t' && code <= '\r');
  if (code < 0x1680) return code == 0x85 || code == 0xA0;
  return (code >= 0x2000 && code <= 0x200A) || code == 0x1680 || code == 0x2028 || code == 0x2029 ||
         code == 0x202F || code == 0x205F || code == 0x3000;
}

// Control characters that are not white space, the soft hyphen and U+FEFF.
constexpr bool is_dropped(char32_t code) {
  const bool is_control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
  return (is_control && !is_white_space(code)) || code == 0xAD || code == 0xFEFF;
}

// Whether NFC is known to leave this character alone and to join it to nothing before it. These
// ranges hold most of the world's text; for the others, ICU is asked.
constexpr bool is_surely_normal(char32_t code) {
  return code < 0x300 || (code >= 0x388 && code <= 0x482) || (code >= 0x2002 && code <= 0x20CF) ||
         (code >= 0x2190 && code <= 0x2328) || (code >= 0x2400 && code <= 0x2ADB) ||
         (code >= 0x3000 && code <= 0x3029) || (code >= 0x3030 && code <= 0x3098) ||
         (code >= 0x309B && code <= 0xA66E) || (code >= 0xAC00 && code <= 0xD7A3) ||
         (code >= 0xFE30 && code <= 0xFFFF) || (code >= 0x1F000 && code <= 0x1FFFF);
}

}  // namespace verbatim
