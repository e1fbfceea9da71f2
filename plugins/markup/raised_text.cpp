#include "markup/raised_text.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "markup/ascii.hpp"

namespace verbatim::markup {
namespace {

// Raised endings of ordinals and abbreviations, and trade marks: words as they stand.
constexpr auto raised_words = std::to_array<std::string_view>(
    {"st",   "nd",   "rd",  "th", "ths", "er", "ers", "re", "res", "ère", "ères", "ème",
     "èmes", "ième", "eme", "es", "nde", "de", "ste", "te", "os",  "as",  "do",   "da",
     "ro",   "ra",   "to",  "ta", "mo",  "ma", "vo",  "va", "no",  "na",  "me",   "mes",
     "lle",  "lles", "gr",  "ie", "tre", "tm", "sm",  "mc", "md",  "mr"});

constexpr std::string_view fraction_slash = "\u2044";

// What a character is to these rules. A text becomes a string of them, its shape.
constexpr char digit = '0';
constexpr char letter = 'a';
constexpr char sign = '+';
constexpr char operation = '*';
constexpr char point = '.';
constexpr char space = ' ';
constexpr char other = '?';

char kind_of(std::string_view character) {
  const char first = character.front();
  const auto is_in = [&](std::string_view set) { return set.find(character) != set.npos; };
  if (is_digit(first)) return digit;
  if (is_in("+-\u2212\u2013\u00B1")) return sign;
  if (is_in("*/=^\u00D7\u00F7\u00B7\u22C5")) return operation;
  if (is_space(first) || is_in("\u00A0\u2009\u200A\u202F")) return space;
  if (is_in(".()[]")) return first;
  // Latin and Greek letters, infinity, and the alphabets of mathematics.
  const bool is_letter = is_alpha(first) || (character >= "\u00C0" && character < "\u0400") ||
                         character == "\u221E" || character.starts_with("\xF0\x9D");
  return is_letter ? letter : other;
}

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

std::string shape_of(std::string_view text) {
  std::string shape;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    for (++end; end < text.size() && continues_character(text[end]);) ++end;
    shape += kind_of(text.substr(at, end - at));
  }
  return shape;
}

char kind_of_last(std::string_view text) {
  if (text.empty()) return space;
  std::size_t at = text.size() - 1;
  while (at > 0 && continues_character(text[at])) --at;
  return kind_of(text.substr(at));
}

std::string_view trimmed(std::string_view text, std::string_view spaces) {
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

bool is_made_of(std::string_view shape, std::initializer_list<char> kinds) {
  return shape.find_first_not_of(kinds.begin(), 0, kinds.size()) == std::string_view::npos;
}

bool has_any(std::string_view shape, std::initializer_list<char> kinds) {
  return shape.find_first_of(kinds.begin(), 0, kinds.size()) != std::string_view::npos;
}

// A script in its surroundings.
struct Setting {
  std::string_view text;
  std::string_view shape;  // Not empty.
  std::string_view preceding;
  char base;              // The kind of the character before.
  std::string_view next;  // The shape of what follows.

  [[nodiscard]] bool has_base() const { return base == digit || base == letter || base == ')'; }
  [[nodiscard]] bool would_join_digits() const {
    return shape.back() == digit && next.starts_with(digit);
  }
};

// 1st, 2e, XIXe, no, 1.a, Mme, TM.
bool is_raised_word(const Setting& script) {
  const auto follows = [&](std::string_view set) {
    return !script.preceding.empty() && set.find(script.preceding.back()) != set.npos;
  };
  if (script.text == "e") {
    return follows("IVX") || (script.base == digit && script.next.starts_with(space));
  }
  if (script.text == "o") return script.base == digit || follows("nN.");
  return std::any_of(raised_words.begin(), raised_words.end(), [&](std::string_view word) {
    return equals_ignoring_case(word, script.text);
  });
}

// Whether it reads as one thing after `^`: 6, -2, 1.5, n, or the charge 2+.
bool is_one_term(std::string_view shape) {
  if (shape.starts_with(sign)) {
    shape.remove_prefix(1);
  } else if (shape.ends_with("0+")) {
    shape.remove_suffix(1);
  }
  return shape == "a" || is_made_of(shape, {digit, point});
}

ScriptMarks superscript_marks(const Setting& script) {
  const std::string_view shape = script.shape;
  if (shape.starts_with('(') && shape.find(')') == shape.size() - 1) {
    // (1) is a footnote's marker, and (n-1) a power.
    return {script.has_base() && has_any(shape, {sign, operation}) ? "^" : "", ""};
  }
  if (is_raised_word(script)) return {};
  const bool is_marked = shape.front() == digit || shape.front() == sign || shape == "a" ||
                         shape.starts_with(".0") ||
                         (script.has_base() && (shape.front() == letter || shape.front() == '('));
  if (!is_marked) return {};
  if (!is_one_term(shape) || script.next.starts_with(digit)) return {"^(", ")"};
  // The number of a note or a verse stands before a word, and that of an isotope before a symbol.
  return {"^", !script.has_base() && script.next.starts_with("aaa") ? " " : ""};
}

ScriptMarks subscript_marks(const Setting& script) {
  if (script.has_base() && has_any(script.shape.substr(1), {sign, operation}) &&
      !script.shape.starts_with('(')) {
    return {"_(", ")"};
  }
  const char first = script.shape.front();
  return {script.base == digit && (first == digit || first == sign) ? "_" : "",
          script.would_join_digits() ? " " : ""};
}

}  // namespace

ScriptMarks script_marks(Script script, std::string_view text, std::string_view preceding,
                         std::string_view following) {
  const char base = kind_of_last(preceding);
  if (text.size() > longest_script) {
    return {(base == digit || base == letter) && is_alphanumeric(text.front()) ? " " : "", ""};
  }
  const std::string whole_shape = shape_of(text);
  const std::string_view shape = trimmed(whole_shape, " ");
  if (shape.empty()) return {};
  // A numerator, as in 1½.
  if (script == Script::superscript && following.starts_with(fraction_slash)) {
    return {base == digit ? " " : "", ""};
  }
  const std::string next = whole_shape.back() == space ? " " : shape_of(following.substr(0, 12));
  const Setting setting{trimmed(text, " \t\r\n"), shape, preceding, base, next};
  return script == Script::superscript ? superscript_marks(setting) : subscript_marks(setting);
}

}  // namespace verbatim::markup
