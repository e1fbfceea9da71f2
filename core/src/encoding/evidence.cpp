#include "encoding/evidence.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "text/utf8.hpp"

namespace verbatim {

bool looks_binary(std::string_view bytes) {
  // Some programs pad a file with NULs to the size of a block.
  if (const std::size_t end = bytes.find_last_not_of('\0') + 1; end > bytes.size() / 2) {
    bytes = bytes.substr(0, end);
  }
  const auto controls = std::count_if(bytes.begin(), bytes.end(), [](unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < ' ' && byte != 0x1A && byte != 0x1B);
  });
  return static_cast<std::size_t>(controls) > 1 + bytes.size() / 50;
}

bool has_iso_2022_escape(std::string_view bytes) {
  constexpr auto escapes = std::to_array<std::string_view>(
      {"\x1B$B", "\x1B$@", "\x1B$(", "\x1B$)A", "\x1B$)C", "\x1B$)G"});
  const std::size_t first = bytes.find('\x1B');
  return first != std::string_view::npos &&
         std::any_of(escapes.begin(), escapes.end(),
                     [&](std::string_view escape) {
                       return bytes.find(escape, first) != std::string_view::npos;
                     }) &&
         std::all_of(bytes.begin(), bytes.end(), [](char byte) { return U8_IS_SINGLE(byte); });
}

const Encoding* utf16_of_markup(std::string_view bytes) {
  const auto starts_markup = [&](std::size_t low, std::size_t high) {
    return bytes.size() >= 4 && bytes[low] == '<' && bytes[high] == 0 && bytes[low + 2] != 0 &&
           bytes[high + 2] == 0;
  };
  if (starts_markup(0, 1)) return find_encoding("utf-16le");
  return starts_markup(1, 0) ? find_encoding("utf-16be") : nullptr;
}

Utf8Count count_utf8(std::string_view bytes) {
  Utf8Count count;
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const auto size = static_cast<std::int64_t>(bytes.size());
  for (std::int64_t at = 0; at < size;) {
    const std::int64_t start = at;
    const auto [code, length] = character_at(bytes, at);
    at += static_cast<std::int64_t>(length);
    if (length == 0) U8_FWD_1(data, at, size);
    const bool is_cut = length == 0 && at == size && U8_IS_LEAD(data[start]);
    // A first byte alone is as likely a letter of another encoding.
    if (at - start > 1 && (length != 0 || is_cut)) ++count.valid;
    if (length == 0 && !is_cut) ++count.broken;
  }
  return count;
}

}  // namespace verbatim
