#pragma once

#include <string_view>
#include <verbatim/record.hpp>

namespace verbatim {

// How the words of a quote differ from those of its source: a {"kind", "quoted", "actual"} for each
// stretch, of the kind "number", "negation" or "word". Both are canonical text. What " ... " in the
// quote stands for is a difference only if it hides a negation, and punctuation only if nothing
// else is.
List differences_between(std::string_view quoted, std::string_view actual);

}  // namespace verbatim
