// Character classes and comparisons that do not depend on the locale.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace verbatim::markup {

// White space as HTML has it.
constexpr bool is_space(char c) {
  return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
}
constexpr bool is_alpha(char c) { return static_cast<unsigned char>((c | 0x20) - 'a') < 26; }
constexpr bool is_digit(char c) { return static_cast<unsigned char>(c - '0') < 10; }
constexpr bool is_alphanumeric(char c) { return is_alpha(c) || is_digit(c); }
constexpr char to_lower(char c) { return is_alpha(c) ? static_cast<char>(c | 0x20) : c; }

inline std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

constexpr bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return to_lower(x) == to_lower(y); });
}

// Whether `word` stands at `at`, in any letter case.
constexpr bool has_word_at(std::string_view text, std::size_t at, std::string_view word) {
  return at <= text.size() && equals_ignoring_case(text.substr(at, word.size()), word);
}

constexpr std::size_t skip_space(std::string_view text, std::size_t at) {
  while (at < text.size() && is_space(text[at])) ++at;
  return at;
}

constexpr bool is_blank(std::string_view text) { return skip_space(text, 0) == text.size(); }

// The text with no white space at its ends, and one space for each stretch of it inside.
inline std::string collapse_space(std::string_view text) {
  std::string collapsed;
  for (std::size_t at = skip_space(text, 0); at < text.size(); at = skip_space(text, at)) {
    if (!collapsed.empty()) collapsed += ' ';
    while (at < text.size() && !is_space(text[at])) collapsed += text[at++];
  }
  return collapsed;
}

}  // namespace verbatim::markup
