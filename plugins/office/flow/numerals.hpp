// The ways in which a list or a note is counted.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace verbatim::office {

// `number` in a format as Word names it, such as "lowerRoman", or as a sample of its first
// numerals, such as "001, 002, 003, ...". A format that is unknown, or has no way to write the
// number, gives decimal digits.
std::string numeral(std::int64_t number, std::string_view format);

}  // namespace verbatim::office
