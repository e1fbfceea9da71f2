#include "office/sheet/cell_traits.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string>

#include "markup/ascii.hpp"
#include "markup/utf8.hpp"

namespace verbatim::office {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::size_t digits_a_year = 4;

std::optional<int> year_at_start(std::string_view text) {
  constexpr int earliest = 1800;
  constexpr int latest = 2150;
  int year = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), year).ptr;
  if (year < earliest || year > latest || end != text.data() + digits_a_year) return std::nullopt;
  return year;
}

// Such as "*", "(1)" or "²".
bool is_mark_of_a_note(std::string_view text) {
  if (text.starts_with(' ')) text.remove_prefix(1);
  if (text.size() <= 3 && (text.ends_with(')') || text.ends_with(']'))) return true;
  constexpr auto marks =
      std::to_array<std::string_view>({"*", "**", "***", "†", "‡", "¹", "²", "³", "⁴", "⁵"});
  return std::ranges::count(marks, text) != 0;
}

// Of "2024", "2024/25" or "2024-2025", with or without the mark of a note.
std::optional<int> year_in(std::string_view text) {
  const std::optional<int> year = year_at_start(text);
  if (!year) return std::nullopt;
  std::string_view rest = text.substr(digits_a_year);
  if (rest.find_first_of("/-") == 0) {
    const std::size_t end = std::min(rest.find_first_not_of(decimal_digits, 1), rest.size());
    if (end == 3 || end == 1 + digits_a_year) rest.remove_prefix(end);
  }
  return rest.empty() || is_mark_of_a_note(rest) ? year : std::nullopt;
}

// "FY2024", "2024E" or "2024年", as a number format makes them of a year. Not "2024 kg".
bool is_year_with_letters(std::string_view text) {
  if (text.starts_with("FY") || text.starts_with("CY")) {
    text.remove_prefix(markup::skip_space(text, 2));
  }
  if (!year_at_start(text)) return false;
  text.remove_prefix(markup::skip_space(text, digits_a_year));
  constexpr auto endings = std::to_array<std::string_view>(
      {"", "A", "B", "E", "F", "P", "e", "f", "p", "PF", "年", "年度", "년"});
  return std::ranges::count(endings, text) != 0;
}

// "<10" or "≥ 65".
bool is_bound(std::string_view text) {
  return text.find_first_of("<>") == 0 || text.starts_with("≤") || text.starts_with("≥");
}

CellTraits::Kind kind_of_text(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = markup::first_character(text.substr(at));
    if (u_isalpha(static_cast<UChar32>(code)) != 0) return CellTraits::label;
    at += size;
  }
  const std::size_t first = text.find_first_of(decimal_digits);
  if (first == std::string_view::npos) return CellTraits::sign;
  const std::size_t last = text.find_last_of(decimal_digits);
  if (text.substr(first, last + 1 - first) == "000") return CellTraits::label;  // A unit: "£000".
  const bool is_number = text.find_first_not_of("0123456789,.' ", first) > last;
  return is_number && !is_bound(text) && !text.ends_with('+') ? CellTraits::figure
                                                              : CellTraits::date;
}

// A year with two or more other words or numbers.
bool is_dateline(std::string_view text) {
  std::size_t words = 0;
  bool has_year = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at > 0 && std::string_view(" /.-").find(text[at - 1]) == std::string_view::npos) continue;
    ++words;
    has_year |= year_at_start(text.substr(at)).has_value();
  }
  return has_year && words > 2;
}

CellTraits::Sense sense_of(std::string words) {
  constexpr auto stand_ins = std::to_array<std::string_view>({"n/a",
                                                              "na",
                                                              "n.a.",
                                                              "n/d",
                                                              "nd",
                                                              "n.d.",
                                                              "nm",
                                                              "n/m",
                                                              "tba",
                                                              "tbc",
                                                              "tbd",
                                                              "poa",
                                                              "nil",
                                                              "none",
                                                              "null",
                                                              "free",
                                                              "closed",
                                                              "pending",
                                                              "unknown",
                                                              "missing",
                                                              "varies",
                                                              "waived",
                                                              "exempt",
                                                              "included",
                                                              "unlimited",
                                                              "withheld",
                                                              "cancelled",
                                                              "sold out",
                                                              "no data",
                                                              "no charge",
                                                              "on request",
                                                              "not available",
                                                              "not applicable",
                                                              "see note",
                                                              "x"});
  constexpr auto remarks = std::to_array<std::string_view>(
      {"status", "result", "remark", "remarks", "comment", "comments", "note", "notes", "unit"});
  constexpr auto totals = std::to_array<std::string_view>({"total", "subtotal", "grand", "sum"});

  std::ranges::transform(words, words.begin(), [](char c) { return markup::to_lower(c); });
  if (is_bound(words) || std::ranges::count(stand_ins, words) != 0) return CellTraits::stand_in;
  if (std::ranges::count(remarks, words) != 0) return CellTraits::remark;
  if (is_dateline(words)) return CellTraits::dateline;
  words.resize(std::min(words.find_first_of(" :"), words.size()));
  return std::ranges::count(totals, words) != 0 ? CellTraits::total : CellTraits::unknown;
}

}  // namespace

CellTraits CellTraits::of_text(std::string_view text) {
  const std::string words = markup::collapse_space(text);
  if (words.empty()) return {};
  const auto [first, size] = markup::first_character(words);
  CellTraits traits{.kind = kind_of_text(words),
                    .hash = std::hash<std::string>()(words),
                    .starts_with_letter = u_isalpha(static_cast<UChar32>(first)) != 0,
                    .starts_in_lower_case = u_islower(static_cast<UChar32>(first)) != 0,
                    .ends_with_colon = words.ends_with(':')};
  if (traits.kind != figure) traits.sense = sense_of(words);
  if (traits.kind == label) return traits;
  if (const std::optional<int> number = year_in(words)) {
    traits.kind = year;
    traits.number = *number;
  }
  return traits;
}

CellTraits CellTraits::of_number(double number, std::string_view shown, bool is_date) {
  CellTraits traits = of_text(shown);
  if (shown.empty() || traits.kind == year) return traits;
  traits.number = number;
  if (is_date) {
    traits.kind = date;
  } else {
    traits.kind = is_year_with_letters(shown) ? year : figure;
  }
  return traits;
}

}  // namespace verbatim::office
