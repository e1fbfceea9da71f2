#include "store/timestamp.hpp"

#include <array>
#include <chrono>
#include <ctime>
#include <string_view>

namespace verbatim {
namespace {

constexpr Timestamp second = 1'000'000;

}  // namespace

Timestamp now() {
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(since_1970).count();
}

std::string to_iso_8601(Timestamp timestamp) {
  const std::time_t seconds = timestamp / second;
  std::tm time{};
  gmtime_r(&seconds, &time);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", &time)};
}

std::optional<Timestamp> from_iso_8601(const std::string& text) {
  std::tm time{};
  const char* rest = strptime(text.c_str(), "%Y-%m-%dT%H:%M:%S", &time);
  if (rest == nullptr) return std::nullopt;
  Timestamp timestamp = timegm(&time) * second;
  if (*rest == '.') {
    for (Timestamp unit = second / 10; *++rest >= '0' && *rest <= '9'; unit /= 10) {
      timestamp += (*rest - '0') * unit;
    }
  }
  return std::string_view(rest) == "Z" ? std::optional(timestamp) : std::nullopt;
}

}  // namespace verbatim
