#include "office/sheet/cell.hpp"

#include <algorithm>
#include <charconv>

#include "markup/ascii.hpp"

namespace verbatim::office {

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
