#include "quote/units.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <string>

namespace verbatim {
namespace {

constexpr std::size_t longest_unit = 24;

// A prefix and a base, of the SI or of computing. "pm" is nearly always a time of day, and "a"
// an article.
const std::string& unit_pattern() {
  static const std::string pattern = [] {
    const std::string base =
        "(?:mol|cal|bar|bit|bps|byte|iu|eq|ev|hz|pa|wh|ah|va|wb|bq|gy|sv|cd|rad|px|["
        "bcfghjklnstvwω])";
    const std::string one =
        "(?:(?:[kmgtp]i?|[nµμuc])?" + base + "|[kmgnµμuc]?m|[kmµμu]a|d[blm]|dbm)";
    return one + "(?:/" + one + ")*";
  }();
  return pattern;
}

}  // namespace

std::size_t unit_length(std::string_view after_number) {
  static const RE2 unit("(?i)([ \\t\\n]*-?" + unit_pattern() + ")(?:[^\\pL]|$)");
  // Most numbers have no short word after them, which is quicker to see.
  const std::string_view near = after_number.substr(0, longest_unit);
  const std::size_t first = near.find_first_not_of(" \t\n-");
  if (first == std::string_view::npos || static_cast<unsigned char>(near[first]) < 'A') return 0;
  re2::StringPiece rest(near.data(), near.size());
  re2::StringPiece found;
  return RE2::Consume(&rest, unit, &found) ? found.size() : 0;
}

bool ends_with_unit(std::string_view text) {
  text.remove_prefix(text.size() - std::min(text.size(), longest_unit));
  const std::size_t digit = text.find_last_of("0123456789");
  return digit != std::string_view::npos && digit + 1 < text.size() &&
         unit_length(text.substr(digit + 1)) == text.size() - digit - 1;
}

}  // namespace verbatim
