#include "mail/style/syntax.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "markup/ascii.hpp"

namespace verbatim::mail::style {
namespace {

constexpr std::string_view white_space = " \t\r\n\f";

// The end of the escape or the string that starts at `at`, or else of that byte.
std::size_t after_literal(std::string_view css, std::size_t at) {
  const char first = css[at];
  if (first == '\\') return std::min(at + 2, css.size());
  if (first != '"' && first != '\'') return at + 1;
  for (++at; at < css.size() && css[at] != first && css[at] != '\n'; ++at) {
    if (css[at] == '\\') ++at;
  }
  return std::min(at + 1, css.size());
}

// `css` starts with a backslash. No keyword has a character beyond ASCII, so those are all alike.
char take_escape(std::string_view& css) {
  constexpr std::size_t most_digits = 6;
  css.remove_prefix(1);
  if (css.empty()) return '\\';
  unsigned code = 0;
  const char* end = css.data() + std::min(css.size(), most_digits);
  const std::size_t digits = std::from_chars(css.data(), end, code, 16).ptr - css.data();
  const char plain = css.front();
  css.remove_prefix(std::max<std::size_t>(digits, 1));
  if (digits == 0) return plain;
  if (!css.empty() && markup::is_space(css.front())) css.remove_prefix(1);
  return code < 0x80 ? markup::to_lower(static_cast<char>(code)) : '?';
}

}  // namespace

std::string normalized(std::string_view css) {
  std::string normal;
  for (std::size_t at = 0, end = 0; at < css.size(); at = end) {
    const std::string_view rest = css.substr(at);
    if (rest.starts_with("/*")) {
      end = std::min(css.find("*/", at + 2), css.size()) + 2;
      normal += ' ';
    } else if (rest.starts_with("<!--") || rest.starts_with("-->")) {
      end = at + (rest.front() == '<' ? 4 : 3);
      normal += ' ';
    } else {
      end = after_literal(css, at);
      normal += markup::to_lower(css.substr(at, end - at));
    }
  }
  return normal;
}

std::size_t find_outside_brackets(std::string_view css, std::size_t at, std::string_view any) {
  for (std::size_t depth = 0; at < css.size(); at = after_literal(css, at)) {
    const char byte = css[at];
    if (depth == 0 && any.find(byte) != std::string_view::npos) return at;
    if (byte == '(' || byte == '[' || byte == '{') ++depth;
    if (depth > 0 && (byte == ')' || byte == ']' || byte == '}')) --depth;
  }
  return css.size();
}

std::vector<std::string_view> split(std::string_view css, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t at = 0, end = 0; at < css.size(); at = end + 1) {
    end = find_outside_brackets(css, at, separators);
    const std::string_view piece = trimmed(css.substr(at, end - at));
    if (!piece.empty()) pieces.push_back(piece);
  }
  return pieces;
}

std::vector<std::string_view> words_of(std::string_view css) { return split(css, white_space); }

std::string_view trimmed(std::string_view css) {
  css.remove_prefix(markup::skip_space(css, 0));
  return css.substr(0, css.find_last_not_of(white_space) + 1);
}

std::string take_name(std::string_view& css) {
  std::string name;
  while (!css.empty()) {
    const char byte = css.front();
    if (byte == '\\') {
      name += take_escape(css);
    } else if (markup::is_alphanumeric(byte) || byte == '-' || byte == '_' || (byte & 0x80) != 0) {
      name += byte;
      css.remove_prefix(1);
    } else {
      break;
    }
  }
  return name;
}

std::string unescaped(std::string_view css) {
  std::string plain = take_name(css);
  while (!css.empty()) {
    plain += css.front();
    css.remove_prefix(1);
    plain += take_name(css);
  }
  return plain;
}

std::optional<Quantity> quantity_of(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  if (word.empty() || markup::is_alpha(word[word.starts_with('-') && word.size() > 1 ? 1 : 0])) {
    return std::nullopt;  // Such as "inf" and "nan".
  }
  float number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc()) return std::nullopt;
  return Quantity{number, word.substr(end - word.data())};
}

std::optional<float> pixels_of(std::string_view word) {
  constexpr auto units = std::to_array<std::pair<std::string_view, float>>({
      {"", 1},
      {"px", 1},
      {"pt", 96.0F / 72},
      {"pc", 16},
      {"in", 96},
      {"cm", 96 / 2.54F},
      {"mm", 96 / 25.4F},
      {"em", usual_font_size},
      {"rem", usual_font_size},
      {"ex", usual_font_size / 2},
      {"ch", usual_font_size / 2},
      {"vw", 10},  // In a window of 1,000 pixels.
      {"vh", 10},
  });
  const std::optional<Quantity> length = quantity_of(word);
  if (!length) return std::nullopt;
  if (length->number == 0) return 0;
  for (const auto& [unit, pixels] : units) {
    if (unit == length->unit) return length->number * pixels;
  }
  return std::nullopt;
}

}  // namespace verbatim::mail::style
