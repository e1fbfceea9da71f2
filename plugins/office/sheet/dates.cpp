#include "office/sheet/dates.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

namespace verbatim::office {
namespace {

namespace chrono = std::chrono;
using Kind = FormatToken::Kind;

constexpr std::int64_t seconds_a_day = 86400;
// Excel's calendar has a 29 February 1900, so the days before that count from a day later.
constexpr std::int64_t false_leap_day = 60;

constexpr chrono::sys_days day_zero(Epoch epoch) {
  return epoch == Epoch::of_1904 ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / 30;
}

std::string padded(std::int64_t number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

class Moment {
 public:
  Moment(std::int64_t seconds, Epoch epoch, bool has_meridiem)
      : seconds_(seconds), has_meridiem_(has_meridiem) {
    const std::int64_t count = seconds / seconds_a_day;
    const chrono::sys_days day = day_zero(epoch) + chrono::days(count);
    weekday_ = chrono::weekday(day).c_encoding();
    date_ = day;
    if (epoch == Epoch::of_1904 || count > false_leap_day) return;
    date_ = count <= 31 ? chrono::year(1900) / 1 / static_cast<int>(count)
                        : chrono::year(1900) / 2 / static_cast<int>(count - 31);
  }

  [[nodiscard]] std::string show(const FormatToken& token) const {
    const std::size_t length = token.text.size();
    const std::size_t width = std::min<std::size_t>(length, 2);
    const std::int64_t hour = seconds_ / 3600 % 24;
    switch (token.kind) {
      case Kind::year: {
        const int year = static_cast<int>(date_.year()) + (token.text[0] == 'b' ? 543 : 0);
        return length > 2 ? padded(year, 4) : padded(year % 100, 2);
      }
      case Kind::month:
        return length > 2 ? month_name(length) : padded(unsigned{date_.month()}, width);
      case Kind::day:
        return length > 2 ? weekday_name(length) : padded(unsigned{date_.day()}, width);
      case Kind::hour:
        return padded(has_meridiem_ ? (hour + 11) % 12 + 1 : hour, width);
      case Kind::minute:
        return padded(seconds_ / 60 % 60, width);
      case Kind::second:
        return padded(seconds_ % 60, width);
      case Kind::elapsed:
        return padded(seconds_ / (token.text[0] == 'h'   ? 3600
                                  : token.text[0] == 'm' ? 60
                                                         : 1),
                      length);
      case Kind::meridiem:
        if (length == 3) return token.text.substr(hour < 12 ? 0 : 2, 1);
        return hour < 12 ? "AM" : "PM";
      default:
        return token.text;
    }
  }

 private:
  [[nodiscard]] std::string month_name(std::size_t length) const {
    constexpr auto names =
        std::to_array({"January", "February", "March", "April", "May", "June", "July", "August",
                       "September", "October", "November", "December"});
    const std::string name = names[unsigned{date_.month()} - 1];
    return name.substr(0, length == 3 ? 3 : length == 5 ? 1 : name.size());
  }

  [[nodiscard]] std::string weekday_name(std::size_t length) const {
    constexpr auto names = std::to_array(
        {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"});
    const std::string name = names[weekday_];
    return name.substr(0, length == 3 ? 3 : name.size());
  }

  std::int64_t seconds_;
  bool has_meridiem_;
  unsigned weekday_;
  chrono::year_month_day date_{};
};

// Takes a number and the one character after it.
template <class Number>
std::optional<Number> take_number(std::string_view& rest) {
  Number number{};
  const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  rest.remove_prefix(std::min<std::size_t>(end - rest.data() + 1, rest.size()));
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

}  // namespace

std::optional<std::string> show_date(double days, const FormatSection& format, Epoch epoch) {
  constexpr double end_of_9999 = 2958466;
  constexpr std::size_t most_places = 3;
  if (days < 0 || days >= end_of_9999) return std::nullopt;

  const std::size_t places = std::min<std::size_t>(
      std::ranges::count(format.tokens, Kind::digit, &FormatToken::kind), most_places);
  const auto ticks_a_second = static_cast<std::int64_t>(std::pow(10, places));
  const std::int64_t ticks =
      std::llround(days * static_cast<double>(seconds_a_day * ticks_a_second));
  const Moment moment(ticks / ticks_a_second, epoch, format.has(Kind::meridiem));
  const std::string fraction = padded(ticks % ticks_a_second, places);

  std::string shown;
  std::size_t place = 0;
  for (const FormatToken& token : format.tokens) {
    shown += token.kind == Kind::digit ? fraction.substr(std::min(place++, places), 1)
                                       : moment.show(token);
  }
  return shown;
}

std::optional<double> days_of_iso_date(std::string_view text, Epoch epoch) {
  double days = 0;
  if (text.find('-') == 4) {
    const int year = take_number<int>(text).value_or(0);
    const int month = take_number<int>(text).value_or(0);
    const auto date = chrono::year(year) / month / take_number<int>(text).value_or(0);
    if (!date.ok()) return std::nullopt;
    const std::int64_t count = (chrono::sys_days(date) - day_zero(epoch)).count();
    const bool is_early = epoch == Epoch::of_1900 && count > 0 && count <= false_leap_day;
    days = static_cast<double>(is_early ? count - 1 : count);
    if (text.empty()) return days;
  }
  if (text.starts_with('T')) text.remove_prefix(1);
  const std::optional<int> hours = take_number<int>(text);
  const std::optional<int> minutes = take_number<int>(text);
  const double seconds = take_number<double>(text).value_or(0);
  if (!hours || !minutes || !std::isfinite(seconds)) return std::nullopt;
  return days + (*hours * 3600.0 + *minutes * 60.0 + seconds) / seconds_a_day;
}

}  // namespace verbatim::office
