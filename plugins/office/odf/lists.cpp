#include "office/odf/lists.hpp"

#include "markup/ascii.hpp"
#include "markup/numerals.hpp"
#include "office/flow/numerals.hpp"
#include "office/odf/names.hpp"

namespace verbatim::office::odf {
namespace {

// A format is written as the first numerals of its series, such as "①, ②, ③, ...".
constexpr auto series = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"a", "lowerLetter"},
    {"A", "upperLetter"},
    {"i", "lowerRoman"},
    {"I", "upperRoman"},
    {"01", "decimalZero"},
    {"1st", "ordinal"},
    {"One", "cardinalText"},
    {"First", "ordinalText"},
    {"а", "russianLower"},
    {"А", "russianUpper"},
    {"①", "decimalEnclosedCircle"},
    {"一", "chineseCounting"},
    {"甲", "ideographTraditional"},
    {"１", "decimalFullWidth"},
    {"ア", "aiueoFullWidth"},
    {"가", "ganada"},
    {"א", "hebrew2"},
    {"أ", "arabicAlpha"},
});

std::string numeral_in(Element format, std::int64_t number) {
  const std::string written = format.attribute("style:num-format").value_or("");
  const std::string first = written.substr(0, written.find(','));
  if (first.empty()) return {};
  if ((first == "a" || first == "A") && number > 0 &&
      format.flag("style:num-letter-sync") != true) {
    const std::string letters = markup::lettered(number);
    return first == "a" ? markup::to_lower(letters) : letters;
  }
  const auto known =
      std::ranges::find(series, first, [](const auto& entry) { return entry.first; });
  return numeral(number, known != series.end() ? known->second : "decimal");
}

std::int64_t first_number(Element format) { return format.integer("text:start-value").value_or(1); }

}  // namespace

void Counter::count(Element list_style, int level, std::optional<std::int32_t> start,
                    Paragraph& paragraph) {
  const auto style_start = list_style ? std::optional(list_style.span().start) : std::nullopt;
  if (std::exchange(style_start_, style_start) != style_start) {
    formats_ = {};
    Element::Range rest = list_style.children();
    for (int left = 4 * levels; left > 0 && !rest.empty(); --left) {
      const Element format = rest.take();
      const std::int32_t own = format.integer("text:level").value_or(0);
      if (own >= 1 && own <= levels) formats_[own - 1] = format;
    }
  }
  const Element format = formats_[level];
  for (int outer = 0; outer < level; ++outer) {
    if (!numbers_[outer]) numbers_[outer] = first_number(formats_[outer]);
  }
  numbers_[level] = start ? *start : numbers_[level] ? *numbers_[level] + 1 : first_number(format);
  std::fill(numbers_.begin() + level + 1, numbers_.end(), std::nullopt);

  if (format.name() != names["text:list-level-style-number"] &&
      format.name() != names["text:outline-level-style"]) {
    paragraph.item = {.level = level};
    return;
  }
  paragraph.label = markup::collapse_space(label(level));
  paragraph.label_cause = format.span();
  if (!numeral_at(level).empty()) paragraph.item = {.level = level, .number = numbers_[level]};
}

std::string Counter::numeral_at(int level) const {
  return numeral_in(formats_[level], numbers_[level].value_or(first_number(formats_[level])));
}

std::string Counter::label(int level) const {
  const Element format = formats_[level];
  // LibreOffice's own pattern, such as "%1%(%2%)", says more than the standard's attributes can.
  if (auto pattern = format.attribute("loext:num-list-format")) {
    for (int each = 0; each < levels; ++each) {
      const std::string field = '%' + std::to_string(each + 1) + '%';
      const std::size_t at = pattern->find(field);
      if (at != std::string::npos) pattern->replace(at, field.size(), numeral_at(each));
    }
    return *pattern;
  }
  const int shown = std::clamp(format.integer("text:display-levels").value_or(1), 1, level + 1);
  std::string numerals;
  for (int each = level + 1 - shown; each <= level; ++each) {
    const std::string own = numeral_at(each);
    if (!own.empty()) numerals.append(numerals.empty() ? "" : ".").append(own);
  }
  return format.attribute("style:num-prefix").value_or("") + numerals +
         format.attribute("style:num-suffix").value_or("");
}

Counter& Lists::counter_for(Element list) {
  Counter*& latest = latest_by_style_[list.attribute("text:style-name").value_or("")];
  const auto named = by_id_.find(list.attribute("text:continue-list").value_or(""));
  if (named != by_id_.end()) {
    latest = named->second;
  } else if (latest == nullptr || list.flag("text:continue-numbering") != true) {
    latest = &counters_.emplace_back();
  }
  if (const auto id = list.attribute("xml:id")) by_id_[*id] = latest;
  return *latest;
}

}  // namespace verbatim::office::odf
