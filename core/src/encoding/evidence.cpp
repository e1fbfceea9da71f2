#include "encoding/evidence.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "text/utf8.hpp"

namespace verbatim {

bool looks_binary(std::string_view bytes) {
  using namespace std::string_view_literals;
  // Some programs pad a file with NULs to the size of a block. Once decoded, a NUL is a DEL.
  if (const std::size_t end = bytes.find_last_not_of("\0\x7F"sv) + 1; end > bytes.size() / 2) {
    bytes = bytes.substr(0, end);
  }
  const std::size_t most_controls = 1 + bytes.size() / 50;
  std::size_t controls = 0;
  for (const unsigned char byte : bytes) {
    const bool is_usual = (byte >= '\t' && byte <= '\r') || byte == 0x1A || byte == 0x1B;
    if ((byte < ' ' && !is_usual) || byte == 0x7F) ++controls;
    if (controls > most_controls) return true;
  }
  return false;
}

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](char byte) { return U8_IS_SINGLE(byte); });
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
         is_ascii(bytes);
}

bool is_mostly_utf8(std::string_view bytes) {
  std::size_t valid = 0;
  std::size_t broken = 0;
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const auto size = static_cast<std::int64_t>(bytes.size());
  for (std::int64_t at = 0; at < size;) {
    const std::int64_t start = at;
    const auto [code, length] = character_at(bytes, at);
    at += static_cast<std::int64_t>(length);
    if (length == 0) U8_FWD_1(data, at, size);
    // A character that the end cuts is not broken. But a first byte alone is as likely a letter of
    // another encoding.
    const bool is_cut = length == 0 && at == size && U8_IS_LEAD(data[start]);
    if (at - start > 1 && (length != 0 || is_cut)) ++valid;
    if (length == 0 && !is_cut) ++broken;
  }
  return valid > broken;
}

}  // namespace verbatim
