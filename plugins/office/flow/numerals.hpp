// The ways in which a list or a note is counted.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace verbatim::office {

// `number` in a format as Word names it, such as "lowerRoman". A format that is unknown, or has no
// way to write the number, gives decimal digits.
std::string numeral(std::int64_t number, std::string_view format);

// As spreadsheets name columns, from 1: A to Z, then AA, AB and so on.
std::string column_letters(std::int64_t number);

}  // namespace verbatim::office
