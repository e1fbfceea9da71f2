// Classes of bytes, and ways to step over them. A source holds no NUL, so NUL stands for its end.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <verbatim/utf8.hpp>

#include "markdown/node.hpp"
#include "markup/ascii.hpp"
#include "markup/scan.hpp"

namespace verbatim::markdown {

constexpr char peek(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_line_ending(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_white(char c) { return is_blank(c) || is_line_ending(c); }

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

constexpr bool is_ascii_punctuation(char c) {
  return c > ' ' && c < '\x7f' && !markup::is_alphanumeric(c);
}

// Whether a backslash at `at` escapes the byte after it.
constexpr bool is_escape(std::string_view text, std::size_t at) {
  return text[at] == '\\' && is_ascii_punctuation(peek(text, at + 1));
}

template <class Predicate>
constexpr std::size_t skip_while(std::string_view text, std::size_t at, Predicate matches) {
  while (at < text.size() && matches(text[at])) ++at;
  return at;
}

constexpr std::size_t skip_blanks(std::string_view text, std::size_t at) {
  return skip_while(text, at, is_blank);
}

constexpr std::size_t skip_white(std::string_view text, std::size_t at) {
  return skip_while(text, at, is_white);
}

constexpr std::size_t skip_run(std::string_view text, std::size_t at, char repeated) {
  return skip_while(text, at, [repeated](char c) { return c == repeated; });
}

// The span without the white space at either end.
constexpr Span trim(std::string_view text, Span span) {
  while (span.end > span.start && is_white(text[span.end - 1])) --span.end;
  while (span.start < span.end && is_white(text[span.start])) ++span.start;
  return span;
}

// The first line ending from `at`, or the end of the text.
inline std::size_t line_end(std::string_view text, std::size_t at) {
  return markup::find_any<'\n', '\r'>(text, at);
}

// The start of the line after the one that ends at `end`.
constexpr std::size_t next_line(std::string_view text, std::size_t end) {
  if (end >= text.size()) return text.size();
  return end + (text[end] == '\r' && peek(text, end + 1) == '\n' ? 2 : 1);
}

}  // namespace verbatim::markdown
