#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace verbatim {

// Microseconds since 1970, in UTC.
using Timestamp = std::int64_t;

Timestamp now();

// As in "2024-05-01T09:30:00Z". What is read may have a fraction of a second.
std::string to_iso_8601(Timestamp timestamp);
std::optional<Timestamp> from_iso_8601(const std::string& text);

}  // namespace verbatim
