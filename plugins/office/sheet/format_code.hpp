// The grammar of a spreadsheet's format codes, such as `#,##0.00;(#,##0.00)` or `d-mmm-yy`
// (ECMA-376 18.8.31).
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "office/sheet/format_locale.hpp"

namespace verbatim::office {

struct FormatToken {
  enum class Kind {
    literal,
    digit,    // 0, # or ?
    numeral,  // 1 to 9, which after a slash start a denominator.
    point,
    slash,
    percent,
    exponent,  // E+ or E-
    general,
    text,  // @
    // All from here on are of dates and times. The length of `text` says how each is written.
    era,
    year,
    month,
    day,
    weekday,
    hour,
    minute,
    second,
    elapsed,  // [h], [m] or [s]
    meridiem,
  };

  friend bool operator==(const FormatToken&, const FormatToken&) = default;

  Kind kind;
  std::string text;
};

// What stands between two semicolons.
struct FormatSection {
  struct Condition {
    [[nodiscard]] bool holds_for(double value) const;

    std::string comparison;
    double bound;
  };

  [[nodiscard]] bool has(FormatToken::Kind kind) const;

  std::vector<FormatToken> tokens;
  std::optional<Condition> condition;
  FormatLocale locale;
  int thousands = 0;  // How many times the value is divided by a thousand.
  bool groups_digits = false;
  bool has_colour = false;
  bool is_date = false;
};

// At least one section, and at most four. A code that is empty or far too long is "General".
std::vector<FormatSection> parse_format_code(std::string_view code);

}  // namespace verbatim::office
