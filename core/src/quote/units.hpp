// Units after a number, whose case is part of their meaning: "5 mW" is not "5 MW".
#pragma once

#include <string_view>

namespace verbatim {

// The bytes of the unit that a text starts with, in any case and after any white space, such as
// " mg/mL". 0 if it starts with none.
std::size_t unit_length(std::string_view after_number);

// Whether a text ends with a number and its unit.
bool ends_with_unit(std::string_view text);

}  // namespace verbatim
