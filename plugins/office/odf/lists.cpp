#include "office/odf/lists.hpp"

#include "markup/ascii.hpp"
#include "markup/numerals.hpp"
#include "office/flow/numerals.hpp"
#include "office/odf/names.hpp"

namespace verbatim::office::odf {
namespace {

// A format is written as the first numerals of its series, such as "①, ②, ③, ...".
std::string numeral_in(Element format, std::int64_t number) {
  const std::string written = format.attribute("style:num-format").value_or("");
  if (written.empty()) return {};
  if ((written == "a" || written == "A") && number > 0 &&
      format.flag("style:num-letter-sync") != true) {
    const std::string letters = markup::lettered(number);
    return written == "a" ? markup::to_lower(letters) : letters;
  }
  return numeral(number, written);
}

std::int64_t first_number(Element format) { return format.integer("text:start-value").value_or(1); }

}  // namespace

void Counter::take_style(Element list_style) {
  if (list_style && style_ && list_style.span().start == style_.span().start) return;
  style_ = list_style;
  formats_ = {};
  Element::Range rest = list_style.children();
  for (int left = 4 * levels; left > 0 && !rest.empty(); --left) {
    const Element format = rest.take();
    const std::int32_t own = format.integer("text:level").value_or(0);
    if (own >= 1 && own <= levels) formats_[own - 1] = format;
  }
}

Element Counter::count(Element list_style, int level, std::optional<std::int32_t> start,
                       Paragraph& paragraph) {
  take_style(list_style);
  const Element format = formats_[level];
  for (int outer = 0; outer < level; ++outer) {
    if (!numbers_[outer]) numbers_[outer] = first_number(formats_[outer]);
  }
  const bool is_consecutive = list_style.flag("text:consecutive-numbering") == true;
  const std::optional<std::int64_t> before = is_consecutive ? latest_ : numbers_[level];
  if (start) {
    latest_ = *start;
  } else {
    latest_ = before ? *before + 1 : first_number(format);
  }
  numbers_[level] = latest_;
  std::fill(numbers_.begin() + level + 1, numbers_.end(), std::nullopt);

  if (format.name() != names["text:list-level-style-number"] &&
      format.name() != names["text:outline-level-style"]) {
    paragraph.item = {.level = level};
    return format;
  }
  paragraph.label = markup::collapse_space(label(level));
  paragraph.label_cause = format.span();
  if (!numeral_at(level).empty()) paragraph.item = {.level = level, .number = numbers_[level]};
  return format;
}

std::string Counter::numeral_at(int level, bool is_legal) const {
  const std::int64_t number = numbers_[level].value_or(first_number(formats_[level]));
  const std::string text = numeral_in(formats_[level], number);
  return is_legal && !text.empty() ? std::to_string(number) : text;
}

std::string Counter::label(int level) const {
  const Element format = formats_[level];
  const bool is_legal = format.flag("loext:is-legal") == true;
  // A pattern, such as "%1%(%2%)", says more than the older attributes can.
  std::optional<std::string> pattern = format.attribute("style:num-list-format");
  if (!pattern) pattern = format.attribute("loext:num-list-format");
  if (pattern) {
    for (int each = 0; each < levels; ++each) {
      const std::string field = '%' + std::to_string(each + 1) + '%';
      const std::size_t at = pattern->find(field);
      if (at != std::string::npos) pattern->replace(at, field.size(), numeral_at(each, is_legal));
    }
    return *pattern;
  }
  const int shown = std::clamp(format.integer("text:display-levels").value_or(1), 1, level + 1);
  std::string numerals;
  for (int each = level + 1 - shown; each <= level; ++each) {
    const std::string own = numeral_at(each, is_legal);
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

// Before ODF 1.2 it had no id, and went on from the last of its style.
Counter& Lists::counter_for_paragraph(Element paragraph) {
  const std::optional<std::string> id = paragraph.attribute("text:list-id");
  Counter*& counter =
      id ? by_id_[*id] : latest_by_style_[paragraph.attribute("text:style-name").value_or("")];
  if (counter == nullptr) counter = &counters_.emplace_back();
  return *counter;
}

}  // namespace verbatim::office::odf
