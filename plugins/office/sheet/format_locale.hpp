// What the tag in `[$-407]`, `[$-D07041E]` or `[$-ja-JP]` does to a format. It sets the names in a
// date, the calendar and the digits. As in Excel, it does not change the separators of a number.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

namespace verbatim::office {

enum class Calendar { gregorian, japanese, taiwanese, hijri, buddhist };

struct DateNames {
  std::array<std::string, 12> months;
  std::array<std::string, 12> months_of_days;  // Some languages decline a month beside its day.
  std::array<std::string, 12> short_months;
  std::array<std::string, 7> weekdays;  // From Sunday.
  std::array<std::string, 7> short_weekdays;
  std::array<std::string, 2> meridiems;
};

class FormatLocale {
 public:
  // `tag` is what follows the dash, in lower case. What is not known is as in US English.
  static FormatLocale parse(std::string_view tag);

  [[nodiscard]] const DateNames& names() const;
  [[nodiscard]] std::string with_own_digits(std::string text) const;

  Calendar calendar = Calendar::gregorian;
  Calendar eras = Calendar::gregorian;  // Those that `g` names and `e` counts in.
  bool names_first_year = false;        // Of an era, as 元.
  std::string_view system_code;         // If the tag stands for the system's date or time.

 private:
  std::string language_;  // As ICU names it, or empty for English.
  char32_t zero_ = U'0';
  mutable std::shared_ptr<const DateNames> names_;  // Looked up when they are first needed.
};

}  // namespace verbatim::office
