#include "office/sheet/digits.hpp"

#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include "markup/ascii.hpp"
#include "office/sheet/decimal.hpp"

namespace verbatim::office {
namespace {

using Kind = FormatToken::Kind;
using Tokens = std::span<const FormatToken>;

int count_of(Kind kind, Tokens tokens) {
  return static_cast<int>(std::ranges::count(tokens, kind, &FormatToken::kind));
}

std::size_t find(Kind kind, Tokens tokens) {
  return std::ranges::find(tokens, kind, &FormatToken::kind) - tokens.begin();
}

// Fills the places from the right. The first takes all the digits that are left.
std::string filled_whole(Tokens tokens, std::string_view digits, bool groups) {
  const std::size_t first = find(Kind::digit, tokens);
  std::string reversed;
  int written = 0;
  const auto write_digit = [&] {
    if (groups && written > 0 && written % 3 == 0) reversed += ',';
    reversed += digits.empty() ? '0' : digits.back();
    if (!digits.empty()) digits.remove_suffix(1);
    ++written;
  };
  if (first == tokens.size()) reversed.assign(digits.rbegin(), digits.rend());
  for (std::size_t at = tokens.size(); at-- > 0;) {
    const auto& [kind, text] = tokens[at];
    if (kind == Kind::digit) {
      if (!digits.empty() || text[0] == '0') write_digit();
      while (at == first && !digits.empty()) write_digit();
    } else {
      std::ranges::reverse_copy(text, std::back_inserter(reversed));
    }
  }
  std::ranges::reverse(reversed);
  return reversed;
}

void fill_fraction(Tokens tokens, std::string_view digits, std::string& shown) {
  for (const auto& [kind, text] : tokens) {
    if (kind == Kind::digit && !digits.empty()) {
      shown += digits.front();
      digits.remove_prefix(1);
    } else if (kind != Kind::digit || text[0] == '0') {
      shown += text;
    }
  }
}

int places_of(Tokens tokens) {
  return count_of(Kind::digit, tokens.subspan(find(Kind::point, tokens)));
}

ShownNumber as_decimal(Decimal&& number, Tokens tokens, bool groups) {
  const std::size_t point = find(Kind::point, tokens);
  number.round(places_of(tokens));
  ShownNumber shown{filled_whole(tokens.first(point), number.whole(), groups), number.is_zero()};
  fill_fraction(tokens.subspan(point), number.fraction(), shown.text);
  return shown;
}

// With several places before the point, the exponent is a multiple of their number.
ShownNumber as_scientific(const Decimal& number, Tokens tokens, std::size_t mark) {
  const Tokens mantissa = tokens.first(mark);
  const int step = count_of(Kind::digit, mantissa) - places_of(mantissa);
  const auto exponent_for = [&](const Decimal& value) {
    if (step == 0) return value.is_zero() ? 0 : value.exponent() + 1;
    return value.exponent() - (value.exponent() % step + step) % step;
  };
  Decimal rounded = number;
  rounded.round(places_of(mantissa) - exponent_for(number));
  const int exponent = exponent_for(rounded);
  rounded.shift(-exponent);

  const std::string& sign = tokens[mark].text;
  ShownNumber shown = as_decimal(std::move(rounded), mantissa, false);
  shown.text += exponent < 0 ? sign.substr(0, 1) + '-' : sign.substr(0, sign[1] == '+' ? 2 : 1);
  shown.text += filled_whole(tokens.subspan(mark + 1), std::to_string(std::abs(exponent)), false);
  return shown;
}

// That of the last convergent of the continued fraction which has at most `places` digits.
double best_denominator(double fraction, std::size_t places) {
  const double limit = std::pow(10, std::min<std::size_t>(places, 7));
  double before = 0;
  double best = 1;
  while (fraction > 1e-9) {
    const double term = std::floor(1 / fraction + 1e-9);
    if (term * best + before >= limit) break;
    before = std::exchange(best, term * best + before);
    fraction = 1 / fraction - term;
  }
  return best;
}

// The stretches of `# ?/?`, `?/?` or `# ?/8`, in order. Literals may stand around the slash too.
struct FractionFormat {
  static std::optional<FractionFormat> of(Tokens tokens);

  Tokens whole;      // With all before it. It has no places if the fraction may be improper.
  Tokens separator;  // Between those two.
  Tokens numerator;
  Tokens bar;
  Tokens denominator;
  Tokens rest;
};

std::optional<FractionFormat> FractionFormat::of(Tokens tokens) {
  if (count_of(Kind::slash, tokens) != 1 || count_of(Kind::point, tokens) != 0) return {};
  const auto is_place = [](const FormatToken& token) { return token.kind == Kind::digit; };
  const auto is_number = [&](const FormatToken& token) {
    return is_place(token) || token.kind == Kind::numeral;
  };
  const auto slash = tokens.begin() + find(Kind::slash, tokens);
  const auto bar = std::find_if(std::reverse_iterator(slash), tokens.rend(), is_place);
  const auto numerator = std::find_if_not(bar, tokens.rend(), is_place);
  auto separator = std::find_if(numerator, tokens.rend(), is_place);
  if (separator == tokens.rend()) separator = numerator;
  const auto denominator = std::find_if(slash, tokens.end(), is_number);
  const auto rest = std::find_if_not(denominator, tokens.end(), is_number);
  if (bar == numerator || denominator == rest) return {};
  return FractionFormat{{tokens.begin(), separator.base()},
                        {separator.base(), numerator.base()},
                        {numerator.base(), bar.base()},
                        {bar.base(), denominator},
                        {denominator, rest},
                        {rest, tokens.end()}};
}

std::string text_of(Tokens tokens) {
  std::string text;
  for (const FormatToken& token : tokens) text += token.text;
  return text;
}

ShownNumber as_fraction(double magnitude, const FractionFormat& format, bool groups) {
  constexpr std::size_t most_digits = 9;
  const std::string written = text_of(format.denominator).substr(0, most_digits);
  const bool is_fixed = format.denominator.front().kind == Kind::numeral;
  const double denominator =
      is_fixed ? std::stoi(written)
               : best_denominator(magnitude - std::floor(magnitude), written.size());
  const bool is_mixed = count_of(Kind::digit, format.whole) != 0;
  const double parts = std::round(magnitude * denominator);
  const double numerator = is_mixed ? std::fmod(parts, denominator) : parts;
  const std::string whole = Decimal((parts - numerator) / denominator).whole();

  const auto insists = [](Tokens places) { return text_of(places).find('0') != std::string::npos; };
  if (is_mixed && numerator == 0 && !insists(format.numerator)) {
    return {filled_whole(format.whole, whole.empty() ? "0" : whole, groups) + text_of(format.rest),
            parts == 0};
  }
  std::string text = filled_whole(format.whole, whole, groups);
  if (!whole.empty() || insists(format.whole)) text += text_of(format.separator);
  text += filled_whole(format.numerator, show_in_general(numerator), false) + text_of(format.bar);
  text +=
      is_fixed ? written : filled_whole(format.denominator, show_in_general(denominator), false);
  return {text + text_of(format.rest), parts == 0};
}

}  // namespace

std::string show_in_general(double magnitude) {
  Decimal number(magnitude);
  const int exponent = number.exponent();
  const bool is_scientific = exponent < -9 || exponent > 20;
  if (is_scientific) number.shift(-exponent);
  std::string text = number.whole().empty() ? "0" : number.whole();
  if (const std::string fraction = number.fraction(); !fraction.empty()) text += '.' + fraction;
  return is_scientific ? text + (exponent < 0 ? "E" : "E+") + std::to_string(exponent) : text;
}

ShownNumber show_digits(double magnitude, const FormatSection& format) {
  const Tokens tokens = format.tokens;
  const int shift = 2 * count_of(Kind::percent, tokens) - 3 * format.thousands;
  if (!format.has(Kind::digit)) {
    std::string shown;
    for (const auto& [kind, text] : tokens) {
      shown += kind == Kind::general || kind == Kind::text ? show_in_general(magnitude) : text;
    }
    return {shown, magnitude == 0 || markup::is_blank(shown)};
  }
  if (const auto fraction = FractionFormat::of(tokens)) {
    constexpr double largest_exact = 1e15;
    const double scaled = magnitude * std::pow(10, shift);
    if (scaled < largest_exact) return as_fraction(scaled, *fraction, format.groups_digits);
    return {show_in_general(magnitude), false};
  }
  Decimal number(magnitude);
  number.shift(shift);
  const std::size_t mark = find(Kind::exponent, tokens);
  if (mark < tokens.size()) return as_scientific(number, tokens, mark);
  return as_decimal(std::move(number), tokens, format.groups_digits);
}

}  // namespace verbatim::office
