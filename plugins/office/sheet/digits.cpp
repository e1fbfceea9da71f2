#include "office/sheet/digits.hpp"

#include <cmath>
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

// A comma between two digits groups them, and one after the last divides by a thousand.
struct Commas {
  explicit Commas(Tokens tokens) {
    int waiting = 0;
    for (std::size_t at = find(Kind::digit, tokens); at < tokens.size(); ++at) {
      if (tokens[at].kind == Kind::comma) {
        ++waiting;
      } else {
        const bool is_inner = tokens[at].kind == Kind::digit && at < find(Kind::point, tokens);
        groups = groups || (is_inner && waiting > 0);
        thousands += is_inner ? 0 : waiting;
        waiting = 0;
      }
    }
    thousands += waiting;
  }

  bool groups = false;
  int thousands = 0;
};

// Fills the places from the right. The first takes all the digits that are left.
std::string filled_whole(Tokens tokens, std::string digits, bool groups) {
  const std::size_t first = find(Kind::digit, tokens);
  std::string reversed;
  int written = 0;
  const auto write_digit = [&] {
    if (groups && written > 0 && written % 3 == 0) reversed += ',';
    reversed += digits.empty() ? '0' : digits.back();
    if (!digits.empty()) digits.pop_back();
    ++written;
  };
  if (first == tokens.size()) reversed.assign(digits.rbegin(), digits.rend());
  for (std::size_t at = tokens.size(); at-- > 0;) {
    const auto& [kind, text] = tokens[at];
    if (kind == Kind::digit) {
      if (!digits.empty() || text == "0") write_digit();
      while (at == first && !digits.empty()) write_digit();
    } else if (kind != Kind::comma || at < first) {
      reversed.append(text.rbegin(), text.rend());
    }
  }
  return {reversed.rbegin(), reversed.rend()};
}

std::string filled_fraction(Tokens tokens, std::string_view digits) {
  std::string shown;
  for (const auto& [kind, text] : tokens) {
    if (kind == Kind::digit && !digits.empty()) {
      shown += digits.front();
      digits.remove_prefix(1);
    } else if (kind == Kind::digit ? text == "0" : kind != Kind::comma) {
      shown += text;
    }
  }
  return shown;
}

int places_of(Tokens tokens) {
  return count_of(Kind::digit, tokens.subspan(find(Kind::point, tokens)));
}

ShownNumber as_decimal(Decimal number, Tokens tokens) {
  const Commas commas(tokens);
  const std::size_t point = find(Kind::point, tokens);
  number.shift(-3 * commas.thousands);
  number.round(places_of(tokens));
  return {filled_whole(tokens.first(point), number.whole(), commas.groups) +
              filled_fraction(tokens.subspan(point), number.fraction()),
          number.is_zero()};
}

// With several places before the point, the exponent is a multiple of their number.
ShownNumber as_scientific(const Decimal& number, Tokens tokens, std::size_t mark) {
  const Tokens mantissa = tokens.first(mark);
  const int step = std::max(count_of(Kind::digit, mantissa) - places_of(mantissa), 1);
  const auto exponent_for = [&](const Decimal& value) {
    return value.exponent() - (value.exponent() % step + step) % step;
  };
  Decimal rounded = number;
  rounded.round(places_of(mantissa) - exponent_for(number));
  const int exponent = exponent_for(rounded);
  rounded.shift(-exponent);

  const std::string& sign = tokens[mark].text;
  ShownNumber shown = as_decimal(rounded, mantissa);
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

// `# ?/?`, `?/?` or `# ?/8`.
ShownNumber as_fraction(double magnitude, Tokens tokens, std::size_t slash) {
  std::size_t numerator_start = slash;
  while (numerator_start > 0 && tokens[numerator_start - 1].kind == Kind::digit) --numerator_start;
  std::string written;
  std::size_t end = slash + 1;
  for (; end < tokens.size() && tokens[end].text.find_first_of("#?0123456789") == 0; ++end) {
    written += tokens[end].text;
  }
  double denominator = 0;
  std::from_chars(written.data(), written.data() + written.size(), denominator);
  if (std::isnan(denominator) || denominator < 1 || denominator >= 1e9) {
    denominator = best_denominator(magnitude - std::floor(magnitude), written.size());
  }

  const Tokens before = tokens.first(numerator_start);
  const bool is_mixed = count_of(Kind::digit, before) != 0;
  const double parts = std::round(magnitude * denominator);
  const double numerator = is_mixed ? std::fmod(parts, denominator) : parts;
  const std::string whole = Decimal((parts - numerator) / denominator).whole();
  std::string text =
      filled_whole(before, is_mixed && parts == 0 ? "0" : whole, Commas(before).groups);
  if (numerator != 0 || !is_mixed) {
    text += show_in_general(numerator) + '/' + show_in_general(denominator);
  }
  return {text + filled_fraction(tokens.subspan(end), {}), parts == 0};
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
  if (!format.has(Kind::digit)) {
    std::string shown;
    for (const auto& [kind, text] : tokens) {
      shown += kind == Kind::general || kind == Kind::text ? show_in_general(magnitude) : text;
    }
    return {shown, magnitude == 0 || markup::is_blank(shown)};
  }
  for (std::size_t at = 1; at + 1 < tokens.size() && magnitude < 1e15; ++at) {
    if (tokens[at].text == "/" && tokens[at - 1].kind == Kind::digit &&
        std::ranges::count(tokens, "/", &FormatToken::text) == 1) {
      return as_fraction(magnitude, tokens, at);
    }
  }
  Decimal number(magnitude);
  number.shift(2 * count_of(Kind::percent, tokens));
  const std::size_t mark = find(Kind::exponent, tokens);
  return mark < tokens.size() ? as_scientific(number, tokens, mark) : as_decimal(number, tokens);
}

}  // namespace verbatim::office
