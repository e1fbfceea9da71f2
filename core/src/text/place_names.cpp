#include "text/place_names.hpp"

#include "text/slice.hpp"

namespace verbatim {
namespace {

constexpr char number_gap = '\xFF';  // No UTF-8 has this byte.

// The last number before any comma, or as much of its end as reads back the same. It may be empty.
Slice counter_in(std::string_view name) {
  constexpr std::size_t most_digits = 9;
  const auto is_digit_at = [&](std::size_t at) { return name[at] >= '0' && name[at] <= '9'; };
  std::size_t end = std::min(name.find(','), name.size());
  while (end > 0 && !is_digit_at(end - 1)) --end;
  std::size_t start = end;
  while (start > 0 && end - start < most_digits && is_digit_at(start - 1)) --start;
  while (start < end && name[start] == '0') ++start;
  return {start, end};
}

}  // namespace

PlaceName PlaceNames::keep(std::string_view name) {
  const Slice digits = counter_in(name);
  PlaceName kept{start_of({name.substr(0, digits.start), name.substr(digits.end)}),
                 static_cast<std::uint32_t>(name.size() - digits.size()), 0};
  for (const char digit : digits.of(name)) kept.number = 10 * kept.number + (digit - '0');
  next_ = kept.start + kept.size + 1;
  return kept;
}

std::string PlaceNames::spell(PlaceName name) const {
  std::string spelled = patterns_.substr(name.start, std::size_t{name.size} + 1);
  spelled.replace(spelled.find(number_gap), 1, name.number != 0 ? std::to_string(name.number) : "");
  return spelled;
}

bool PlaceNames::has_at(std::size_t start, Pattern pattern) const {
  std::string_view rest = std::string_view(patterns_).substr(start);
  if (!rest.starts_with(pattern.before)) return false;
  rest.remove_prefix(pattern.before.size());
  return rest.starts_with(number_gap) && rest.substr(1).starts_with(pattern.after);
}

// Adds the pattern if it is new.
std::size_t PlaceNames::start_of(Pattern pattern) {
  if (has_at(next_, pattern)) return next_;  // Each row has its cells in the same order.
  constexpr std::size_t most_remembered = std::size_t{1} << 15U;  // Twice the widest sheet.
  if (starts_.size() == most_remembered) starts_.clear();
  const std::hash<std::string_view> hash;
  std::size_t& start = starts_[2 * hash(pattern.before) + hash(pattern.after)];
  if (!has_at(start, pattern)) {
    start = patterns_.size();
    patterns_.append(pattern.before).append(1, number_gap).append(pattern.after);
  }
  return start;
}

}  // namespace verbatim
