// What search knows of languages. One is named by its two letters, such as "de".
#pragma once

#include <string>
#include <string_view>

#include "rendition/rendition.hpp"

namespace verbatim {

// The one that a document declares, if that has a stemmer. Else the one whose function words its
// text starts with the most of, and failing that English.
std::string language_of(const Rendition& rendition);

// The second of those, for a text that declares nothing.
std::string_view guessed_language(std::string_view text);

// Whether a folded word is one such as "how" or "the", which says nothing of a question's subject.
bool is_function_word(std::string_view language, std::string_view word);

// The same for a question, which has more such words: all the pronouns and auxiliaries.
bool is_idle_in_question(std::string_view language, std::string_view word);

// Whether a word of a script without spaces, as it is written, only asks: "what", "where".
bool is_unspaced_question_word(std::string_view word);

}  // namespace verbatim
