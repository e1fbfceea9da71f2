#pragma once

#include <string>

#include "office/sheet/format_code.hpp"

namespace verbatim::office {

struct ShownNumber {
  std::string text;
  bool is_zero;  // After rounding. Then it has no minus sign.
};

// A finite number that is not negative, in a format that is no date.
ShownNumber show_digits(double magnitude, const FormatSection& format);

// With all its digits, as "General" shows it in a column that is wide enough.
std::string show_in_general(double magnitude);

}  // namespace verbatim::office
