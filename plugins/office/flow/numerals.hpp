// The ways in which a list or a note is counted.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace verbatim::office {

// `number` in a format as Word names it, such as "lowerRoman". A format that is unknown, or has no
// way to write the number, gives decimal digits.
std::string numeral(std::int64_t number, std::string_view format);

}  // namespace verbatim::office
