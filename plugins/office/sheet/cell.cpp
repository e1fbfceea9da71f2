#include "office/sheet/cell.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <charconv>

#include "markup/ascii.hpp"
#include "markup/utf8.hpp"

namespace verbatim::office {
namespace {

// Of "2024", and of "2024/25" or "2024-2025".
std::optional<int> year_in(std::string_view text) {
  constexpr int earliest = 1800;
  constexpr int latest = 2150;
  int year = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), year).ptr;
  const std::string_view rest = text.substr(end - text.data());
  const bool is_span = (rest.size() == 3 || rest.size() == 5) && rest.find_first_of("/-") == 0;
  if (year < earliest || year > latest || !(rest.empty() || is_span)) return std::nullopt;
  return year;
}

CellTraits::Kind kind_of_text(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = markup::first_character(text.substr(at));
    if (u_isalpha(static_cast<UChar32>(code)) != 0) return CellTraits::label;
    at += size;
  }
  constexpr std::string_view digits = "0123456789";
  const std::size_t first = text.find_first_of(digits);
  if (first == std::string_view::npos) return CellTraits::sign;
  const bool is_number =
      text.find_first_not_of("0123456789,.' ", first) > text.find_last_of(digits);
  return is_number ? CellTraits::figure : CellTraits::date;
}

}  // namespace

std::optional<CellAddress> CellAddress::parse(std::string_view reference) {
  constexpr int letters = 26;
  constexpr int most_letters = 6;
  std::size_t at = reference.starts_with('$') ? 1 : 0;
  std::int32_t column = 0;
  for (int left = most_letters; left > 0 && at < reference.size(); --left, ++at) {
    if (!markup::is_alpha(reference[at])) break;
    column = column * letters + (markup::to_lower(reference[at]) - 'a' + 1);
  }
  if (reference.substr(at).starts_with('$')) ++at;
  std::int32_t row = 0;
  std::from_chars(reference.data() + at, reference.data() + reference.size(), row);
  if (row < 1 || column < 1) return std::nullopt;
  return CellAddress{row - 1, column - 1};
}

CellTraits CellTraits::of_text(std::string_view text) {
  const std::string words = markup::collapse_space(text);
  CellTraits traits{.kind = kind_of_text(words),
                    .hash = std::hash<std::string>()(words),
                    .ends_with_colon = words.ends_with(':')};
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
  traits.kind = is_date ? date : figure;
  traits.number = number;
  return traits;
}

std::vector<SheetRow> rows_of(std::span<const SheetCell> cells) {
  std::vector<SheetRow> rows;
  std::int64_t first_free = cells.empty() ? 0 : cells.front().address.row;
  for (auto first = cells.begin(); first != cells.end();) {
    const std::int64_t number = first->address.row;
    const auto gap = static_cast<std::int32_t>(std::max<std::int64_t>(number - first_free, 0));
    auto end = first;
    for (; end != cells.end() && end->address.row == number; ++end) {
      first_free = std::max(first_free, number + end->row_span);
    }
    rows.emplace_back(std::span(first, end), gap);
    first = end;
  }
  return rows;
}

}  // namespace verbatim::office
