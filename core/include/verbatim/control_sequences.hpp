// The control functions of ECMA-48, with which programs colour their logs and link their words.
// The engine leaves out each one that lies within a verbatim run.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace verbatim {

struct ControlSequence {
  std::size_t end;
  bool moves_cursor;
};

namespace ecma48 {

constexpr std::size_t skip_range(std::string_view text, std::size_t at, char least, char most) {
  while (at < text.size() && text[at] >= least && text[at] <= most) ++at;
  return at;
}

constexpr bool has_byte_in(std::string_view text, std::size_t at, std::string_view bytes) {
  return at < text.size() && bytes.find(text[at]) != std::string_view::npos;
}

// After CSI come parameters, intermediate bytes and a final byte (5.4).
constexpr std::optional<ControlSequence> after_introducer(std::string_view text,
                                                          std::size_t start) {
  const std::size_t last = skip_range(text, skip_range(text, start + 2, '0', '?'), ' ', '/');
  if (last == text.size() || text[last] < '@' || text[last] > '~') return std::nullopt;
  return ControlSequence{last + 1, has_byte_in(text, last, "ABCDEFGHIZ`adef")};
}

// A control string (5.6) ends with ST, or with BEL as xterm has it.
constexpr std::optional<ControlSequence> after_string_opener(std::string_view text,
                                                             std::size_t at) {
  while (at < text.size() && static_cast<unsigned char>(text[at]) >= ' ') {
    if (text.substr(at).starts_with("\xC2\x9C")) return ControlSequence{at + 2, false};
    ++at;
  }
  if (text.substr(at).starts_with("\a")) return ControlSequence{at + 1, false};
  if (text.substr(at).starts_with("\x1B\\")) return ControlSequence{at + 2, false};
  return std::nullopt;
}

}  // namespace ecma48

// The one that starts at `at`, if it is whole. None reaches beyond its line.
constexpr std::optional<ControlSequence> control_sequence_at(std::string_view text,
                                                             std::size_t at) {
  using namespace ecma48;
  // CSI as one character is more often a sign of a wrong encoding, so it needs a parameter.
  if (text[at] == '\xC2' && has_byte_in(text, at + 1, "\x9B") &&
      has_byte_in(text, at + 2, "0123456789?")) {
    return after_introducer(text, at);
  }
  if (text[at] != '\x1B') return std::nullopt;
  if (has_byte_in(text, at + 1, "[")) return after_introducer(text, at);
  if (has_byte_in(text, at + 1, "]PX^_")) return after_string_opener(text, at + 2);
  // The escape sequences of ECMA-35, such as the "(B" of `tput sgr0`, and those that save the
  // cursor, set the keypad or reset the terminal. A stray ESC takes no letter with it.
  const std::size_t last = skip_range(text, at + 1, '!', '/');
  const bool is_whole = last > at + 1 ? last < text.size() && text[last] >= '0' && text[last] <= '~'
                                      : has_byte_in(text, last, "78=>cDEM\\");
  if (!is_whole) return std::nullopt;
  return ControlSequence{last + 1, has_byte_in(text, at + 1, "DEM")};
}

}  // namespace verbatim
