#include "office/slide/auto_numbers.hpp"

#include "office/flow/numerals.hpp"

namespace verbatim::office::slide {
namespace {

// A scheme's name is its numerals and then its punctuation, as in "alphaLcParenR".
std::string label_in(std::string_view scheme, std::int64_t number) {
  constexpr auto formats = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"alphaLc", "lowerLetter"},
       {"alphaUc", "upperLetter"},
       {"romanLc", "lowerRoman"},
       {"romanUc", "upperRoman"},
       {"circleNum", "decimalEnclosedCircle"},
       {"ea1", "chineseCounting"}});
  std::string_view format = "decimal";
  for (const auto& [start, named] : formats) {
    if (scheme.starts_with(start)) format = named;
  }
  const std::string text = numeral(number, format);
  if (scheme.ends_with("ParenBoth")) return '(' + text + ')';
  if (scheme.ends_with("ParenR")) return text + ')';
  return scheme.ends_with("Period") ? text + '.' : text;
}

}  // namespace

void AutoNumbers::pass(int level) {
  for (int inner = level; inner < levels; ++inner) counters_[inner].count = 0;
}

void AutoNumbers::number(Paragraph& paragraph, int level, const Numbering& numbering, Span cause) {
  pass(level + 1);
  Counter& counter = counters_[level];
  if (counter.numbering != numbering) counter = {numbering};
  paragraph.item = {.level = level, .number = numbering.start + counter.count++};
  paragraph.label = label_in(numbering.scheme, *paragraph.item->number);
  paragraph.label_cause = cause;
}

}  // namespace verbatim::office::slide
