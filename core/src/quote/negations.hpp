// Words that turn a statement around.
#pragma once

#include <string_view>

namespace verbatim {

// Matches the apostrophe, and the signs that people type in its place.
inline constexpr const char* apostrophe_pattern = "['’‘ʼ´`]";

std::size_t count_negations(std::string_view text);

// The last word that is one or has one, as it is written. Empty if there is none.
std::string_view last_negation(std::string_view text);

// Whether leaving `omitted` out would take a negation from the clause that it ends in, or from the
// one that it starts in if the words before it leave that unfinished.
bool hides_negation(std::string_view before, std::string_view omitted);

// The end of a text, from where its last clause starts.
std::string_view last_clause(std::string_view text);

}  // namespace verbatim
