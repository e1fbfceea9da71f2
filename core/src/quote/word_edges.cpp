// Unicode's word rules let "toxic" out of "non-toxic" and "20" out of "-20", so these are stricter.
#include "quote/word_edges.hpp"

#include <unicode/uchar.h>

#include "figure/numerals.hpp"
#include "quote/units.hpp"
#include "text/boundaries.hpp"
#include "text/character_classes.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr std::u32string_view word_joiners = U"-‐‑'’‘´`._·׳״\u05BE";
constexpr std::u32string_view number_joiners = U",:/⁄–‒−+×*٫٬．，";
constexpr std::u32string_view signs = U"-‐‑–‒−－+±∓<>≤≥~≈√";
constexpr std::u32string_view number_endings = U"%‰‱％°′″";

bool joins(char32_t left, char32_t middle, char32_t right) {
  if (!is_in_word(left) || !is_in_word(right)) return false;
  return is_among(middle, word_joiners) ||
         (is_numeral(left) && is_numeral(right) && is_among(middle, number_joiners));
}

bool is_currency(char32_t code) {
  return u_charType(static_cast<UChar32>(code)) == U_CURRENCY_SYMBOL;
}

bool is_han_numeral(char32_t code) {
  return is_among(code, U"〇零一二两三四五六七八九十百千万萬亿億");
}

// As in "-|20", "-|$20", "-$|20" and ".|5".
bool cuts_sign(const Neighbours& around) {
  const char32_t left = around.before();
  const char32_t right = around.after();
  if (!is_numeral(right)) {
    return is_among(left, signs) && (is_currency(right) || right == '.') &&
           is_numeral(around.after(1));
  }
  if (is_currency(left)) return is_among(around.before(1), signs);
  if (left == '.') return around.before(1) != '.' && !is_unspaced(around.before(1));
  return is_among(left, signs);
}

// As in "10|^6", "10^|6", "10^(|n+1)", "5|%" and "C|++".
bool cuts_ending(const Neighbours& around) {
  const char32_t left = around.before();
  const char32_t right = around.after();
  if (right == '^') return (is_in_word(left) || left == ')') && around.after(1) > ' ';
  if (left == 'C' && (right == '#' || (right == '+' && around.after(1) == '+'))) return true;
  if (left == '+' && right == '+') return around.before(1) == 'C';
  if (left == '^') return right > ' ' && around.before(1) > ' ';
  if (left == '(') return around.before(1) == '^';
  return (is_numeral(left) || is_han_numeral(left)) &&
         (is_among(right, number_endings) || is_han_numeral(right));
}

// As in "5 mg/kg".
bool is_slash_in_unit(std::string_view text, std::size_t at) {
  return text[at] == '/' && is_in_word(Neighbours(text, at + 1).after()) &&
         ends_with_unit(text.substr(0, at));
}

// Whether the space at a position follows the dash of a range, as in "5 - 10".
bool is_spaced_dash(std::string_view text, std::size_t at) {
  const Neighbours left(text, at);
  return is_among(left.before(), U"-–") && left.before(1) == ' ' && is_numeral(left.before(2));
}

bool starts_with_scale(std::string_view text) {
  constexpr std::uint64_t longest = 12;
  const Symbols words(text, {0, skip_forward(text, 0, longest)});
  return scale_named(words[0].text) || words[0].is("percent") ||
         (words[0].is("per") && words[1].is("cent"));
}

// Whether the space at a position stands in a number, as in "1 500", "1 1/2", "5 %", "5 million"
// and "− 20".
bool is_space_in_number(std::string_view text, std::size_t at) {
  if (text[at] != ' ') {  // A line may be wrapped before a scale.
    return text[at] == '\n' && is_numeral(Neighbours(text, at).before()) &&
           !text.substr(at + 1).starts_with('\n') && starts_with_scale(text.substr(at + 1));
  }
  const Neighbours left(text, at);
  const Neighbours right(text, at + 1);
  if (is_numeral(right.after()) && (left.before() == U'−' || is_spaced_dash(text, at))) return true;
  if (!is_numeral(left.before())) return false;
  if (is_among(right.after(), U"%‰¼½¾⅓⅔⅛") || starts_with_scale(text.substr(at + 1))) return true;
  if (is_numeral(right.after()) && is_among(right.after(1), U"/⁄")) {
    return is_numeral(right.after(2)) && !is_among(right.after(3), U"/");
  }
  int before = 1;
  int after = 0;
  while (before <= 3 && is_numeral(left.before(before))) ++before;
  while (after <= 3 && is_numeral(right.after(after))) ++after;
  return before <= 3 && after == 3 && !is_in_word(left.before(before));
}

}  // namespace

bool is_edge(std::string_view text, std::size_t at) {
  if (at == 0 || at >= text.size()) return true;
  if (is_blank(text[at - 1])) return !is_space_in_number(text, at - 1);
  if (is_blank(text[at])) return !is_space_in_number(text, at);
  const Neighbours around(text, at);
  const char32_t left = around.before();
  const char32_t right = around.after();
  if (is_in_word(left) && is_in_word(right)) return false;
  if (joins(around.before(1), left, right) || joins(left, right, around.after(1))) return false;
  if (is_slash_in_unit(text, at) || is_slash_in_unit(text, at - 1)) return false;
  return !cuts_sign(around) && !cuts_ending(around);
}

Slice with_whole_words(std::string_view text, Slice slice) {
  constexpr int longest_word = 64;
  for (int step = 0; step < longest_word && !is_edge(text, slice.start); ++step) {
    slice.start = skip_backward(text, slice.start, 1);
  }
  for (int step = 0; step < longest_word && !is_edge(text, slice.end); ++step) {
    slice.end = skip_forward(text, slice.end, 1);
  }
  return slice;
}

std::vector<Slice> tokens_in(std::string_view text, Slice stretch) {
  std::vector<Slice> tokens;
  for (std::size_t at = stretch.start; at < stretch.end;) {
    const std::size_t start = at;
    do {
      at = skip_forward(text, at, 1);
    } while (at < stretch.end && !is_edge(text, at));
    if (!is_blank(text[start])) tokens.push_back({start, at});
  }
  return tokens;
}

}  // namespace verbatim
