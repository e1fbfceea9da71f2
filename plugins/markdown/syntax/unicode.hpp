// The little of Unicode that CommonMark needs. All text here is valid UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace verbatim::markdown {

// What decides whether a delimiter opens or closes emphasis. Symbols count as punctuation.
enum class CharacterClass : std::uint8_t { space, punctuation, other };

// The class of the character that starts, or that ends, at `at`. Beyond the text there is space.
CharacterClass class_at(std::string_view text, std::size_t at);
CharacterClass class_before(std::string_view text, std::size_t at);

// Appends the full case folding of the first character of `text`, which is not ASCII. Returns how
// many bytes that character has.
std::size_t append_folded(std::string& folded, std::string_view text);

}  // namespace verbatim::markdown
