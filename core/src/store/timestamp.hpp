#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace verbatim {

// Microseconds since 1970, in UTC.
using Timestamp = std::int64_t;

constexpr Timestamp one_second = 1'000'000;

Timestamp now();

// As in "2024-05-01T09:30:00Z". What is read may be as coarse as a year or as fine as a fraction of
// a second, and may be in any time zone.
std::string to_iso_8601(Timestamp timestamp);
std::optional<Timestamp> from_iso_8601(const std::string& text);

// That of a record of a web archive. One whose date cannot be read comes before all others.
Timestamp time_of_record(const std::string& date);

}  // namespace verbatim
