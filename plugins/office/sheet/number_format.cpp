#include "office/sheet/number_format.hpp"

#include <charconv>
#include <cmath>

#include "markup/ascii.hpp"
#include "office/sheet/digits.hpp"

namespace verbatim::office {
namespace {

using Kind = FormatToken::Kind;

}  // namespace

NumberFormat::NumberFormat(std::string_view code) : sections_(parse_format_code(code)) {
  if (sections_.size() == 4 || (sections_.size() > 1 && sections_.back().has(Kind::text))) {
    sections_.pop_back();
  }
  const std::vector<FormatToken>& tokens = sections_.front().tokens;
  is_general_ = sections_.size() == 1 && tokens.size() == 1 &&
                (tokens[0].kind == Kind::general || tokens[0].kind == Kind::text);
}

// Without conditions, the sections are for what is above zero, below it, and zero.
std::size_t NumberFormat::section_for(double value) const {
  const std::size_t last = sections_.size() - 1;
  for (std::size_t section = 0; section < last; ++section) {
    const auto& condition = sections_[section].condition;
    const bool as_usual = section == 0 ? value > 0 || (value == 0 && last == 1) : value < 0;
    if (condition ? condition->holds_for(value) : as_usual) return section;
  }
  return last;
}

// A section for negative numbers alone has its own sign, or brackets. If it has only a colour,
// which text lacks, it needs a minus sign after all.
bool NumberFormat::shows_own_sign(std::size_t section) const {
  const FormatSection& format = sections_[section];
  const bool is_for_negatives =
      format.condition ? format.condition->bound <= 0 && !format.condition->holds_for(1)
                       : section == 1 && (sections_.size() > 2 || !sections_[0].condition);
  const bool has_sign = std::ranges::any_of(format.tokens, [](const FormatToken& token) {
    return token.kind == Kind::literal && (token.text.find_first_of("-(") != std::string::npos ||
                                           token.text.find("\u2212") != std::string::npos);
  });
  return is_for_negatives && (has_sign || !format.has_colour);
}

std::string NumberFormat::show(double value, Epoch epoch) const {
  const std::size_t section = section_for(value);
  const double magnitude = std::abs(value);
  const std::string sign = value < 0 ? "-" : "";
  if (sections_[section].is_date) {
    // Only one of the two epochs has negative times.
    const auto date =
        show_date(epoch == Epoch::of_1904 ? magnitude : value, sections_[section], epoch);
    return sign + date.value_or(show_in_general(magnitude));
  }
  const auto [text, is_zero] = show_digits(magnitude, sections_[section]);
  return (is_zero || shows_own_sign(section) ? "" : sign) + markup::collapse_space(text);
}

void write_number(Flow& flow, Element value, const NumberFormat& format, Epoch epoch,
                  const Look& look) {
  constexpr std::size_t most_exact_digits = 15;
  const std::string written = value.text();
  // Most values are shown as they are written, and a long integer must keep every digit.
  if (format.is_general() && written.find_first_not_of("-0123456789.") == std::string::npos &&
      (written.find('.') == std::string::npos ||
       (written.size() <= most_exact_digits && !written.ends_with('0')))) {
    return flow.text(value, look);
  }
  const char* const end = written.data() + written.size();
  double number = 0;
  const auto read = std::from_chars(written.data(), end, number);
  if (read.ec != std::errc() || read.ptr != end || !std::isfinite(number)) {
    return flow.text(value, look);
  }
  const std::string shown = format.show(number, epoch);
  shown == written ? flow.text(value, look) : flow.replacement(value.text_span(), shown, look);
}

}  // namespace verbatim::office
