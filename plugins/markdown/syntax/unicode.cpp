#include "markdown/syntax/unicode.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

struct Folding {
  char32_t code;
  char folded[8];  // Not a pointer, so that loading the plugin relocates nothing.
};

#include "markdown/syntax/unicode_tables.inc"

// The bytes of the first character, which is not ASCII.
std::string_view first_character(std::string_view text) {
  return text.substr(0, std::countl_one(static_cast<unsigned char>(text[0])));
}

char32_t code_of(std::string_view character) {
  char32_t code = static_cast<unsigned char>(character[0]) & (0x7FU >> character.size());
  for (const char byte : character.substr(1)) code = code << 6U | (byte & 0x3FU);
  return code;
}

// `edges` has the code points at which a set starts and stops, in turn.
bool is_within(std::span<const char32_t> edges, char32_t code) {
  return (std::upper_bound(edges.begin(), edges.end(), code) - edges.begin()) % 2 == 1;
}

}  // namespace

CharacterClass class_at(std::string_view text, std::size_t at) {
  if (at >= text.size() || markup::is_space(text[at])) return CharacterClass::space;
  if (is_ascii(text[at])) {
    return is_ascii_punctuation(text[at]) ? CharacterClass::punctuation : CharacterClass::other;
  }
  const char32_t code = code_of(first_character(text.substr(at)));
  if (is_within(space_edges, code)) return CharacterClass::space;
  return is_within(punctuation_edges, code) ? CharacterClass::punctuation : CharacterClass::other;
}

CharacterClass class_before(std::string_view text, std::size_t at) {
  if (at == 0) return CharacterClass::space;
  do {
    --at;
  } while (at > 0 && is_continuation(text[at]));
  return class_at(text, at);
}

std::size_t append_folded(std::string& folded, std::string_view text) {
  const std::string_view character = first_character(text);
  const char32_t code = code_of(character);
  const Folding* found =
      std::partition_point(std::begin(foldings), std::end(foldings),
                           [code](const Folding& folding) { return folding.code < code; });
  folded += found != std::end(foldings) && found->code == code ? found->folded : character;
  return character.size();
}

}  // namespace verbatim::markdown
