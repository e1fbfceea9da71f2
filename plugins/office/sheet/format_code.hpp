// The grammar of a spreadsheet's format codes, such as `#,##0.00;(#,##0.00)` or `d-mmm-yy`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace verbatim::office {

struct FormatToken {
  enum class Kind {
    literal,
    digit,  // 0, # or ?
    point,
    comma,
    percent,
    exponent,  // E+ or E-
    general,
    text,  // @
    // All from here on are of dates and times. The length of `text` says how each is written.
    year,
    month,
    day,
    hour,
    minute,
    second,
    elapsed,  // [h], [m] or [s]
    meridiem,
  };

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
  bool has_colour = false;
  bool is_date = false;
};

// At least one section, and at most four. A code that is empty or far too long is "General".
std::vector<FormatSection> parse_format_code(std::string_view code);

// The code that an id stands for in a workbook that does not define it, as shown in US English.
std::string_view built_in_format_code(int id);

}  // namespace verbatim::office
