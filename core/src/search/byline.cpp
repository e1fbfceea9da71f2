#include "search/byline.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <chrono>

#include "search/words.hpp"

namespace verbatim {
namespace {

// Each part is in digits. Those that are not known are empty.
struct WrittenDate {
  std::string year;
  std::string month;
  std::string day;
};

// ISO 8601, and the same with slashes or dots. The time of day is passed over.
std::optional<WrittenDate> date_in_digits(const std::string& text) {
  static const RE2 apart(R"(\s*(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?(?:[T ]\s*\d.*|Z|\s*))");
  static const RE2 compact(R"(\s*(\d{4})(\d\d)(\d\d)(?:T.*|\s*))");
  WrittenDate date;
  for (const RE2* form : {&apart, &compact}) {
    if (RE2::FullMatch(text, *form, &date.year, &date.month, &date.day)) return date;
  }
  return std::nullopt;
}

// As in mail (RFC 5322), "Mon, 1 Jan 2024 09:00"; or "January 1, 2024", or "January 2024".
std::optional<WrittenDate> date_with_month_name(const std::string& text) {
  static const std::string months = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
  static const std::string month = "(" + months + R"()[a-z]*\.?)";
  static const std::string day = R"((\d\d?)(?:st|nd|rd|th)?)";
  static const RE2 day_first(R"((?i)\b)" + day + "[ -]+" + month + R"([ ,-]+(\d{4}|\d\d)\b)");
  static const RE2 month_first(R"((?i)\b)" + month + ",? +(?:" + day +
                               R"(,? +)?(?:\d\d:[\d:]+ (?:\S+ )?)?(\d{4})\b)");
  WrittenDate date;
  std::string name;
  if (!RE2::PartialMatch(text, day_first, &date.day, &name, &date.year) &&
      !RE2::PartialMatch(text, month_first, &name, &date.day, &date.year)) {
    return std::nullopt;
  }
  constexpr std::size_t name_and_bar = 4;
  date.month = std::to_string(months.find(folded_word(name)) / name_and_bar + 1);
  if (date.year.size() == 2) date.year.insert(0, date.year < "50" ? "20" : "19");  // RFC 5322, 4.3.
  return date;
}

// Empty if the calendar has no such day.
std::string iso_form_of(const WrittenDate& date) {
  const int month = date.month.empty() ? 1 : std::stoi(date.month);
  const int day = date.day.empty() ? 1 : std::stoi(date.day);
  if (!(std::chrono::year(std::stoi(date.year)) / month / day).ok()) return {};
  if (date.month.empty()) return date.year;
  if (date.day.empty()) return fmt::format("{}-{:02}", date.year, month);
  return fmt::format("{}-{:02}-{:02}", date.year, month, day);
}

// Programs write the start of their calendar for a date that they do not know.
bool is_placeholder(std::string_view date) {
  return date.starts_with('0') || date == "1601-01-01" || date == "1899-12-30";
}

// Of a year or a month. Such days compare as strings do.
std::string first_day_of(const std::string& date) {
  return (date + "-01-01").substr(0, std::string_view("2025-03-01").size());
}

std::string day_asked_for(const std::string& typed) {
  static const RE2 form(R"((\d{4})(?:-(\d\d)(?:-(\d\d))?)?)");
  if (typed.empty()) return {};
  WrittenDate date;
  if (RE2::FullMatch(typed, form, &date.year, &date.month, &date.day) &&
      !iso_form_of(date).empty()) {
    return first_day_of(typed);
  }
  throw Error(ErrorKind::usage, "usage",
              fmt::format("'{}' is no date; write one as 2025-03-01, 2025-03 or 2025", typed));
}

}  // namespace

Byline byline_of(const Metadata& metadata) {
  for (const std::string& text : metadata.dates) {
    std::optional<WrittenDate> written = date_in_digits(text);
    if (!written) written = date_with_month_name(text);
    std::string date = written ? iso_form_of(*written) : "";
    if (!date.empty() && !is_placeholder(date)) return {std::move(date), metadata.authors};
  }
  return {.authors = metadata.authors};
}

BylineFilter::BylineFilter(const SearchOptions& options)
    : after_(day_asked_for(options.after)),
      before_(day_asked_for(options.before)),
      author_(options.author) {
  if (options.author.empty() || !author_.is_empty()) return;
  throw Error(ErrorKind::usage, "usage",
              fmt::format("'{}' is no author, since it has no word", options.author));
}

bool BylineFilter::operator()(const Byline& byline) const {
  if (!after_.empty() || !before_.empty()) {
    if (byline.date.empty()) return false;
    const std::string day = first_day_of(byline.date);
    if (day < after_ || (!before_.empty() && day >= before_)) return false;
  }
  return author_.is_empty() || std::ranges::any_of(byline.authors, [&](const std::string& name) {
           return author_.find_in(name).has_value();
         });
}

}  // namespace verbatim
