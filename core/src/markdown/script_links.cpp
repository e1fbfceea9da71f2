#include "markdown/script_links.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string>

#include "text/url.hpp"

namespace verbatim {
namespace {

// Each of these takes from `rest` what follows the first sign of an escape, and gives the character
// that it stands for. One beyond ASCII is a blank.

std::optional<char> take_code(std::string_view& rest, int base, std::size_t most_digits) {
  const std::string_view digits = rest.substr(0, most_digits);
  unsigned code = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, base).ptr;
  if (end == digits.data()) return std::nullopt;
  rest.remove_prefix(end - digits.data());
  return code < 0x80 ? static_cast<char>(code) : ' ';
}

std::optional<char> take_character_reference(std::string_view& rest) {
  constexpr auto named = std::to_array<std::pair<std::string_view, char>>({{"amp", '&'},
                                                                           {"AMP", '&'},
                                                                           {"bsol", '\\'},
                                                                           {"colon", ':'},
                                                                           {"nbsp", ' '},
                                                                           {"NewLine", '\n'},
                                                                           {"percnt", '%'},
                                                                           {"Tab", '\t'}});
  std::optional<char> character;
  if (rest.starts_with('#')) {
    const bool is_hex = rest.starts_with("#x") || rest.starts_with("#X");
    rest.remove_prefix(is_hex ? 2 : 1);
    character = take_code(rest, is_hex ? 16 : 10, rest.size());
  } else {
    const auto* found =
        std::ranges::find_if(named, [&](const auto& one) { return rest.starts_with(one.first); });
    if (found == named.end()) return std::nullopt;
    rest.remove_prefix(found->first.size());
    character = found->second;
  }
  if (rest.starts_with(';')) rest.remove_prefix(1);
  return character;
}

}  // namespace

bool may_become_active(std::string_view reference) {
  constexpr std::size_t longest_scheme = std::string_view("javascript:").size();
  std::string scheme;
  while (!reference.empty() && scheme.size() < longest_scheme) {
    std::optional<char> next = reference.front();
    reference.remove_prefix(1);
    // What an escape gives may start another, as in "&amp;#58;".
    while (next == '&' || next == '%') {
      next = next == '&' ? take_character_reference(reference) : take_code(reference, 16, 2);
    }
    if (!next) break;
    const auto byte = static_cast<unsigned char>(*next);
    if (byte <= ' ' || byte >= 0x7F || byte == '\\') continue;
    scheme += *next;
    if ((byte | 0x20U) < 'a' || (byte | 0x20U) > 'z') break;  // Such schemes have only letters.
  }
  return scheme.ends_with(':') && is_active_url(scheme);
}

}  // namespace verbatim
