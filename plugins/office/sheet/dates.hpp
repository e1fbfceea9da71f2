#pragma once

#include <optional>
#include <string>

#include "office/sheet/format_code.hpp"

namespace verbatim::office {

// The year from which a workbook counts its days.
enum class Epoch { of_1900, of_1904 };

// A count of days as a date or time. Nothing if it is outside the calendar.
std::optional<std::string> show_date(double days, const FormatSection& format, Epoch epoch);

// The count of days of a date, a time, or both, as ISO 8601 writes them.
std::optional<double> days_of_iso_date(std::string_view text, Epoch epoch);

}  // namespace verbatim::office
