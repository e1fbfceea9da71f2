// Words that turn a statement around.
#pragma once

#include <string_view>

namespace verbatim {

std::size_t count_negations(std::string_view text);

// Whether leaving `omitted` out would take a negation from the clause that it ends in, or from the
// one that it starts in if the words before it leave that unfinished.
bool hides_negation(std::string_view before, std::string_view omitted);

// The end of a text, from where its last clause starts.
std::string_view last_clause(std::string_view text);

}  // namespace verbatim
