#include "quote/substrings.hpp"

#include <algorithm>
#include <cstring>

namespace verbatim {
namespace {

// The least shift after which a text matches itself again.
std::size_t period_of(std::string_view text) {
  std::vector<std::size_t> border(text.size());
  for (std::size_t at = 1, length = 0; at < text.size(); ++at) {
    while (length > 0 && text[at] != text[length]) length = border[length - 1];
    length += text[at] == text[length] ? 1 : 0;
    border[at] = length;
  }
  return text.size() - border.back();
}

}  // namespace

std::size_t find_text(std::string_view text, std::string_view needle, std::size_t from) {
  if (from >= text.size()) return std::string_view::npos;
  const void* found = ::memmem(&text[from], text.size() - from, needle.data(), needle.size());
  return found == nullptr ? std::string_view::npos : static_cast<const char*>(found) - text.data();
}

std::vector<Slice> occurrences_of(std::string_view needle, std::string_view text) {
  std::vector<Slice> found;
  std::size_t at = find_text(text, needle);
  if (at == std::string_view::npos) return found;
  // Occurrences that overlap by more than half lie one period apart, so only that much is compared.
  const std::size_t period = period_of(needle);
  const std::string_view last_period = needle.substr(needle.size() - period);
  while (at != std::string_view::npos) {
    found.push_back({at, at + needle.size()});
    const bool repeats = text.substr(at + needle.size()).starts_with(last_period);
    at = repeats ? at + period : find_text(text, needle, at + 1);
  }
  return found;
}

std::size_t common_start(std::string_view a, std::string_view b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

std::size_t common_end(std::string_view a, std::string_view b) {
  return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

}  // namespace verbatim
