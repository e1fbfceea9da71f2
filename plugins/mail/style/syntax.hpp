// The lexical rules of CSS (CSS Syntax 3), as far as they are needed to take it apart.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace verbatim::mail::style {

// In lower case, and with a space for each comment. All that follows takes CSS in this form.
std::string normalized(std::string_view css);

// The first of some bytes that is outside strings, brackets and escapes, or else the end.
std::size_t find_outside_brackets(std::string_view css, std::size_t at, std::string_view any);
// The pieces between those bytes, trimmed, and without the empty ones.
std::vector<std::string_view> split(std::string_view css, std::string_view separators);
std::vector<std::string_view> words_of(std::string_view css);

std::string_view trimmed(std::string_view css);

// Takes a name off the start of `css`, and undoes its escapes. It may be empty.
std::string take_name(std::string_view& css);
std::string unescaped(std::string_view css);

struct Quantity {
  float number;
  std::string_view unit;
};
std::optional<Quantity> quantity_of(std::string_view word);
// A length, where the font has its usual size.
std::optional<float> pixels_of(std::string_view word);

constexpr float usual_font_size = 16;

}  // namespace verbatim::mail::style
