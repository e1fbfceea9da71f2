#include "office/slide/wording.hpp"

#include <algorithm>
#include <array>

#include "markup/ascii.hpp"

namespace verbatim::office::slide {
namespace {

constexpr std::size_t longest_figure = 16;

// By the first byte of a character in UTF-8: 1 for Hebrew and Arabic, and -1 for other letters.
constexpr auto directions = [] {
  std::array<std::int8_t, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    if (byte >= 0xC0 || markup::is_alpha(static_cast<char>(byte))) table[byte] = -1;
    if (byte >= 0xD7 && byte <= 0xDB) table[byte] = 1;
  }
  return table;
}();

}  // namespace

void Wording::add(std::string_view utf8) {
  if (start_.size() <= longest_figure) {
    const std::string head = markup::collapse_space(utf8.substr(0, 2 * longest_figure));
    start_ += head.size() > longest_figure ? head : markup::collapse_space(utf8);
  }
  std::int64_t lead = 0;
  for (const unsigned char byte : utf8) lead += directions[byte];
  lead_ += lead;
}

bool Wording::is_figure() const {
  if (start_.size() > longest_figure) return false;
  const auto digit = std::ranges::find_if(start_, markup::is_digit);
  return digit != start_.end() && std::none_of(start_.begin(), digit, markup::is_alpha);
}

}  // namespace verbatim::office::slide
