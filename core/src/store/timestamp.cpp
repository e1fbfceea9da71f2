#include "store/timestamp.hpp"

#include <array>
#include <chrono>
#include <ctime>

namespace verbatim {

Timestamp now() {
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(since_1970).count();
}

std::string to_iso_8601(Timestamp timestamp) {
  const std::time_t seconds = timestamp / one_second;
  std::tm time{};
  gmtime_r(&seconds, &time);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", &time)};
}

std::optional<Timestamp> from_iso_8601(const std::string& text) {
  for (const char* form : {"%Y%m%d%H%M%S", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M:%S",
                           "%Y-%m-%dT%H:%M", "%Y-%m-%d", "%Y-%m", "%Y"}) {
    std::tm time{.tm_mday = 1};
    const char* rest = strptime(text.c_str(), form, &time);
    if (rest == nullptr) continue;
    Timestamp timestamp = timegm(&time) * one_second;
    if (*rest == '.') {
      for (Timestamp unit = one_second / 10; *++rest >= '0' && *rest <= '9'; unit /= 10) {
        timestamp += (*rest - '0') * unit;
      }
    }
    std::tm zone{};
    if (*rest != '\0') rest = strptime(rest, "%z", &zone);
    return rest != nullptr && *rest == '\0' ? std::optional(timestamp - zone.tm_gmtoff * one_second)
                                            : std::nullopt;
  }
  return std::nullopt;
}

Timestamp time_of_record(const std::string& date) { return from_iso_8601(date).value_or(0); }

}  // namespace verbatim
