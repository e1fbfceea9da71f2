#include "office/sheet/dates.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

#include "markup/ascii.hpp"
#include "markup/utf8.hpp"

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
  std::string digits = std::to_string(number);
  if (digits.size() < width) digits.insert(0, width - digits.size(), '0');
  return digits;
}

struct Date {
  int year;
  unsigned month;
  unsigned day;
};

// The arithmetic Islamic calendar: 30 years have 10,631 days, and months 30 and 29 in turn.
Date hijri_date(chrono::sys_days day) {
  constexpr chrono::sys_days first_day = chrono::year(622) / 7 / 18;
  const std::int64_t count = (day - first_day).count();
  const std::int64_t year = (30 * count + 10646) / 10631;
  const std::int64_t in_year = count - (year - 1) * 354 - (3 + 11 * year) / 30;
  const std::int64_t month = std::min<std::int64_t>(2 * in_year / 59, 11);
  return {static_cast<int>(year), static_cast<unsigned>(month + 1),
          static_cast<unsigned>(in_year - (59 * month + 1) / 2 + 1)};
}

struct Era {
  chrono::year_month_day start;
  std::array<std::string_view, 3> names;  // For `g`, `gg` and `ggg`.
};

// That of Japan, or of the Republic of China; or null.
const Era* era_of(chrono::sys_days day, Calendar calendar) {
  static constexpr Era republic{chrono::year(1912) / 1 / 1, {"民國", "民國", "中華民國"}};
  static constexpr auto reigns = std::to_array<Era>({
      {chrono::year(2019) / 5 / 1, {"R", "令", "令和"}},
      {chrono::year(1989) / 1 / 8, {"H", "平", "平成"}},
      {chrono::year(1926) / 12 / 25, {"S", "昭", "昭和"}},
      {chrono::year(1912) / 7 / 30, {"T", "大", "大正"}},
      {chrono::year(1868) / 1 / 1, {"M", "明", "明治"}},
  });
  const auto has_begun = [&](const Era& era) { return chrono::sys_days(era.start) <= day; };
  if (calendar == Calendar::taiwanese && has_begun(republic)) return &republic;
  if (calendar != Calendar::japanese) return nullptr;
  const auto* reign = std::ranges::find_if(reigns, has_begun);
  return reign != reigns.end() ? reign : nullptr;
}

class Moment {
 public:
  // `seconds` are those since the start of the day `count`, and less than a day.
  Moment(std::int64_t count, std::int64_t seconds, const FormatSection& format, Epoch epoch)
      : count_(count), seconds_(seconds), format_(format), locale_(format.locale) {
    const chrono::sys_days day = day_zero(epoch) + chrono::days(count);
    const chrono::year_month_day civil(day);
    weekday_ = chrono::weekday(day).c_encoding();
    era_ = era_of(day, locale_.eras);
    date_ = {int{civil.year()}, unsigned{civil.month()}, unsigned{civil.day()}};
    if (locale_.calendar == Calendar::hijri) {
      date_ = hijri_date(day);
    } else if (epoch == Epoch::of_1900 && count >= 0 && count <= false_leap_day) {
      const auto number = static_cast<unsigned>(count);
      date_ = number <= 31 ? Date{1900, 1, number} : Date{1900, 2, number - 31};
    }
  }

  [[nodiscard]] std::string show(const FormatToken& token) const {
    const std::size_t length = token.text.size();
    const std::size_t width = std::min<std::size_t>(length, 2);
    const std::int64_t hour = seconds_ / 3600;
    switch (token.kind) {
      case Kind::era:
        return era_ != nullptr ? std::string(era_->names[std::min<std::size_t>(length, 3) - 1])
                               : "";
      case Kind::year:
        return year(token.text);
      case Kind::month:
        return length > 2 ? month_name(length) : padded(date_.month, width);
      case Kind::day:
        return padded(date_.day, width);
      case Kind::weekday:
        return (length == 3 ? names().short_weekdays : names().weekdays)[weekday_];
      case Kind::hour:
        return padded(format_.has(Kind::meridiem) ? (hour + 11) % 12 + 1 : hour, width);
      case Kind::minute:
        return padded(seconds_ / 60 % 60, width);
      case Kind::second:
        return padded(seconds_ % 60, width);
      case Kind::elapsed:
        return padded((count_ * seconds_a_day + seconds_) / seconds_in(token.text[0]), length);
      case Kind::meridiem:
        return meridiem(token.text, hour >= 12);
      default:
        return token.text;
    }
  }

 private:
  static std::int64_t seconds_in(char unit) {
    if (unit == 'h') return 3600;
    return unit == 'm' ? 60 : 1;
  }

  [[nodiscard]] const DateNames& names() const { return locale_.names(); }

  [[nodiscard]] std::string year(std::string_view letters) const {
    constexpr int buddhist_lead = 543;
    const bool counts_eras = letters[0] == 'e' || locale_.calendar == locale_.eras;
    if (era_ != nullptr && counts_eras) {
      const int number = date_.year - int{era_->start.year()} + 1;
      if (number == 1 && locale_.names_first_year) return "元";
      return padded(number, letters == "ee" ? 2 : 1);
    }
    const bool is_buddhist = letters[0] == 'b' || locale_.calendar == Calendar::buddhist;
    const int number = date_.year + (is_buddhist ? buddhist_lead : 0);
    return letters.size() > 2 || letters[0] == 'e' ? padded(number, 4) : padded(number % 100, 2);
  }

  [[nodiscard]] std::string month_name(std::size_t length) const {
    if (length == 3) return names().short_months[date_.month - 1];
    const std::string& name =
        (format_.has(Kind::day) ? names().months_of_days : names().months)[date_.month - 1];
    return length == 5 ? name.substr(0, markup::first_character(name).size) : name;
  }

  // `A/P` and its Chinese form show one of their own halves.
  [[nodiscard]] std::string meridiem(const std::string& halves, bool is_afternoon) const {
    if (markup::equals_ignoring_case(halves, "am/pm")) return names().meridiems[is_afternoon];
    const std::size_t slash = halves.find('/');
    return is_afternoon ? halves.substr(slash + 1) : halves.substr(0, slash);
  }

  std::int64_t count_;
  std::int64_t seconds_;
  const FormatSection& format_;
  const FormatLocale& locale_;
  unsigned weekday_;
  const Era* era_;
  Date date_{};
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
  constexpr double start_of_1583 = -115780;  // The Gregorian calendar's first whole year.
  constexpr std::size_t most_places = 3;
  constexpr std::array<std::int64_t, most_places + 1> powers_of_ten{1, 10, 100, 1000};
  if (days < start_of_1583 || days >= end_of_9999) return std::nullopt;

  // The time is rounded to the second, or to the places that are shown, and then only cut.
  const std::size_t places = std::min<std::size_t>(
      std::ranges::count(format.tokens, Kind::digit, &FormatToken::kind), most_places);
  const std::int64_t ticks_a_second = powers_of_ten[places];
  const std::int64_t ticks_a_day = seconds_a_day * ticks_a_second;
  const std::int64_t all_ticks = std::llround(days * static_cast<double>(ticks_a_day));
  const std::int64_t ticks = (all_ticks % ticks_a_day + ticks_a_day) % ticks_a_day;
  const Moment moment((all_ticks - ticks) / ticks_a_day, ticks / ticks_a_second, format, epoch);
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
