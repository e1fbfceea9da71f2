// What all parts of the report write alike. Text from an answer or a source gets into the page only
// through `escaped`.
#pragma once

#include <string>
#include <string_view>

#include "audit/verdict.hpp"

namespace verbatim::report {

// For the content of an element, or an attribute in double quotes.
std::string escaped(std::string_view text);
// The same in an element of its own, so that it and the words around it each keep their direction.
std::string isolated(std::string_view text);

// "confirmed", "unverified" or "failed": the class that gives a verdict its colour and its sign.
std::string_view class_of(Verdict verdict);
std::string_view words_for(Verdict verdict);
// Rulings are numbered from 1.
std::string badge(Verdict verdict, std::size_t number);
// The start of a ruling's words, for one line.
std::string excerpt_of(const Ruling& ruling);

}  // namespace verbatim::report
