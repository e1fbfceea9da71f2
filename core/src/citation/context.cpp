#include "citation/context.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "quote/substrings.hpp"

namespace verbatim {
namespace {

// Widths double from the least to the most, which bounds the work for each occurrence.
constexpr std::size_t least_width = 32;
constexpr std::size_t most_width = 2048;
constexpr std::size_t fallback_width = 128;

// Just enough would be a single character, which the first edit of the page could take away.
constexpr std::size_t with_margin(std::size_t width) {
  return std::max<std::size_t>(2 * width, 128);
}

struct Sides {
  Sides(std::string_view text, Slice slice, std::size_t width)
      : before(Slice{slice.start - std::min(slice.start, width), slice.start}.of(text)),
        after(text.substr(slice.end, width)) {}

  std::string_view before;
  std::string_view after;
};

bool has_rival(std::string_view text, Slice slice, std::size_t width, std::span<const Slice> all) {
  const Sides own(text, slice, width);
  return std::any_of(all.begin(), all.end(), [&](Slice other) {
    return other != slice && text.substr(0, other.start).ends_with(own.before) &&
           text.substr(other.end).starts_with(own.after);
  });
}

}  // namespace

std::vector<std::size_t> context_widths(std::string_view text, std::span<const Slice> occurrences) {
  if (occurrences.size() == 1) return {least_width};
  std::vector<std::size_t> widths(occurrences.size(), fallback_width);
  std::vector<std::size_t> pending(occurrences.size());
  std::iota(pending.begin(), pending.end(), 0);
  for (std::size_t width = least_width; width <= most_width && !pending.empty(); width *= 2) {
    // A hash collision costs only a longer context.
    std::vector<std::pair<std::size_t, std::size_t>> hashed;
    for (const std::size_t index : std::exchange(pending, {})) {
      const auto [before, after] = Sides(text, occurrences[index], width);
      const std::hash<std::string_view> hash;
      if (before.size() == width && after.size() == width) {
        hashed.emplace_back(31 * hash(before) + hash(after), index);
      } else if (has_rival(text, occurrences[index], width, occurrences)) {
        pending.push_back(index);  // Cut short by an end of the text, it also fits longer contexts.
      } else {
        widths[index] = with_margin(width);
      }
    }
    std::sort(hashed.begin(), hashed.end());
    for (std::size_t i = 0; i < hashed.size(); ++i) {
      const auto [hash, index] = hashed[i];
      const bool is_shared = (i > 0 && hashed[i - 1].first == hash) ||
                             (i + 1 < hashed.size() && hashed[i + 1].first == hash);
      if (is_shared) {
        pending.push_back(index);
      } else {
        widths[index] = with_margin(width);
      }
    }
  }
  return widths;
}

std::size_t context_width(std::string_view text, Slice slice) {
  const std::vector<Slice> occurrences = occurrences_of(slice.of(text), text);
  if (occurrences.size() == 1) return least_width;
  for (std::size_t width = least_width; width <= most_width; width *= 2) {
    if (!has_rival(text, slice, width, occurrences)) return with_margin(width);
  }
  return fallback_width;
}

}  // namespace verbatim
