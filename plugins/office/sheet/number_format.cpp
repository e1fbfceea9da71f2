// Values read as Excel shows them, which is known here from ECMA-376 and published tests. The text
// departs from that only where Excel would lose the value:
//  - A number is given as in a column that is wide enough, and never as "####".
//  - A negative number that only a colour sets apart, as in `0;[Red]0`, has a minus sign.
//  - So has a negative time. A date before 1900 counts back, and one after 9999 is its number.
#include "office/sheet/number_format.hpp"

#include <charconv>
#include <cmath>

#include "markup/ascii.hpp"
#include "office/sheet/digits.hpp"

namespace verbatim::office {
namespace {

using Kind = FormatToken::Kind;

std::vector<std::string> literals_around_text(const FormatSection& section) {
  std::vector<std::string> literals(1);
  for (const auto& [kind, text] : section.tokens) {
    if (kind == Kind::text || kind == Kind::general) {
      literals.emplace_back();
    } else {
      literals.back() += text;
    }
  }
  return literals;
}

bool names_a_day(const FormatSection& section) {
  return std::ranges::any_of(section.tokens, [](const FormatToken& token) {
    return token.kind >= Kind::era && token.kind <= Kind::weekday;
  });
}

// Whether "General" shows these very characters. A long integer keeps every digit.
bool is_plain_number(std::string_view written) {
  constexpr std::size_t most_exact_digits = 15;
  const std::string_view digits = written.substr(written.starts_with('-') ? 1 : 0);
  const auto is_of_number = [](char c) { return markup::is_digit(c) || c == '.'; };
  if (digits.empty() || !std::ranges::all_of(digits, is_of_number)) return false;
  const std::size_t point = digits.find('.');
  if (point == std::string_view::npos) return digits[0] != '0' || written == "0";
  return point > 0 && (digits[0] != '0' || point == 1) && digits.size() <= most_exact_digits &&
         digits.back() > '0';
}

void write_shown(Flow& flow, Span value, double number, std::string_view shown, const Look& look) {
  // To leave zeros blank is only a way to show them.
  if (shown.empty() && number != 0) flow.warn_of_hidden_text(value);
  flow.replacement(value, shown, look);
}

}  // namespace

NumberFormat::NumberFormat(std::string_view code) : sections_(parse_format_code(code)) {
  if (sections_.size() == 4 || sections_.back().has(Kind::text)) {
    around_text_ = literals_around_text(sections_.back());
    sections_.pop_back();
  }
  if (sections_.empty()) sections_ = parse_format_code("General");
  const std::vector<FormatToken>& tokens = sections_.front().tokens;
  is_general_ = sections_.size() == 1 && tokens.size() == 1 && tokens[0].kind == Kind::general;
}

// Without conditions, the sections are for what is above zero, below it, and zero. The last takes
// what is left, unless it has a condition too.
const FormatSection* NumberFormat::section_for(double value) const {
  const std::size_t last = sections_.size() - 1;
  for (std::size_t index = 0; index <= last; ++index) {
    const auto& condition = sections_[index].condition;
    const bool as_usual = index == 0 ? value > 0 || (value == 0 && last == 1) : value < 0;
    if (condition ? condition->holds_for(value) : as_usual || index == last) {
      return &sections_[index];
    }
  }
  return nullptr;
}

bool NumberFormat::is_for_negatives(const FormatSection& section) const {
  if (const auto& own = section.condition) {
    return own->bound <= 0 && !own->holds_for(0) && !own->holds_for(1);
  }
  if (&section != sections_.data() + 1) return false;
  const auto& first = sections_[0].condition;
  return sections_.size() > 2 || !first ||
         (first->bound <= 0 && first->holds_for(1) && !first->holds_for(first->bound - 1));
}

// A section for negative numbers alone has its own sign, or brackets, or none. But if only a colour
// sets it apart, which text lacks, it needs a minus sign after all.
bool NumberFormat::needs_minus(const FormatSection& section) const {
  if (!is_for_negatives(section)) return true;
  const FormatSection* const positive = section_for(1);
  const auto sets_apart = [&](const FormatToken& token) {
    return token.kind == Kind::literal && !markup::is_blank(token.text) &&
           (positive == nullptr || std::ranges::count(positive->tokens, token) == 0);
  };
  return section.has_colour && std::ranges::none_of(section.tokens, sets_apart);
}

std::string NumberFormat::show(double value, Epoch epoch) const {
  const double magnitude = std::abs(value);
  const auto in_general = [&] { return (value < 0 ? "-" : "") + show_in_general(magnitude); };
  const FormatSection* const section = section_for(value);
  if (section == nullptr) return in_general();

  bool has_minus = value < 0 && needs_minus(*section);
  std::string text;
  if (section->is_date) {
    // Excel shows nothing before 1900. LibreOffice counts back from there, and saves such dates.
    const bool counts_back = has_minus && epoch == Epoch::of_1900 && names_a_day(*section);
    std::optional<std::string> date = show_date(counts_back ? value : magnitude, *section, epoch);
    if (!date) return in_general();
    text = *std::move(date);
    has_minus &= !counts_back;
  } else {
    ShownNumber number = show_digits(magnitude, *section);
    text = std::move(number.text);
    has_minus &= !number.is_zero;
  }
  if (std::ranges::any_of(text, markup::is_space)) text = markup::collapse_space(text);
  if (has_minus) text.insert(0, 1, '-');
  return section->locale.with_own_digits(std::move(text));
}

std::optional<double> parse_number(std::string_view text) {
  text.remove_prefix(markup::skip_space(text, 0));
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_whole = markup::is_blank(text.substr(end - text.data()));
  if (error != std::errc() || !is_whole || !std::isfinite(number)) return std::nullopt;
  return number;
}

void write_number(Flow& flow, Element value, const NumberFormat& format, Epoch epoch,
                  const Look& look) {
  const std::string written = value.text();
  if (format.is_general() && is_plain_number(written)) return flow.text(value, look);
  const std::optional<double> number = parse_number(written);
  if (!number) return flow.text(value, look);
  const std::string shown = format.show(*number, epoch);
  if (shown == written) return flow.text(value, look);
  write_shown(flow, value.text_span(), *number, shown, look);
}

void write_number(Flow& flow, Span value, double number, const NumberFormat& format, Epoch epoch,
                  const Look& look) {
  constexpr double largest_exact = 1e15;
  if (format.is_general() && std::abs(number) < largest_exact && number == std::trunc(number)) {
    return flow.replacement(value, std::to_string(static_cast<std::int64_t>(number)), look);
  }
  write_shown(flow, value, number, format.show(number, epoch), look);
}

}  // namespace verbatim::office
