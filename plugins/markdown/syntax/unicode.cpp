#include "markdown/syntax/unicode.hpp"

#include <algorithm>
#include <span>

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

struct Folding {
  char32_t code;
  char folded[8];  // Not a pointer, so that loading the plugin relocates nothing.
};

#include "markdown/syntax/unicode_tables.inc"
#include "markup/utf8.hpp"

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
  const char32_t code = markup::first_character(text.substr(at)).code;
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
  const Character first = markup::first_character(text);
  const std::string_view character = text.substr(0, first.size);
  const char32_t code = first.code;
  const Folding* found =
      std::partition_point(std::begin(foldings), std::end(foldings),
                           [code](const Folding& folding) { return folding.code < code; });
  folded += found != std::end(foldings) && found->code == code ? found->folded : character;
  return character.size();
}

}  // namespace verbatim::markdown
