#include "markup/meaning/looks.hpp"

#include <array>

#include "markup/meaning/glimpse.hpp"

namespace verbatim::markup {
namespace {

// Calls `take(property, value)` for each declaration of a `style`.
template <class Take>
void for_each_declaration(std::string_view style, Take take) {
  const auto trimmed = [&](Span span) {
    while (span.end > span.start && is_space(style[span.end - 1])) --span.end;
    return slice(style, {std::min(skip_space(style, span.start), span.end), span.end});
  };
  for (std::size_t at = 0; at < style.size();) {
    const std::size_t colon = find_any<':', ';'>(style, at);
    const std::size_t end = find_any<';'>(style, colon);
    if (colon < end) {
      const std::size_t value_end = portable::find_any<'!'>(style.substr(0, end), colon);
      take(trimmed({at, colon}), trimmed({colon + 1, value_end}));
    }
    at = end + 1;
  }
}

void read_style(std::string_view style, Looks& looks) {
  // Word processors and the programs that make filings raise smaller text by shifting it.
  bool is_relative = false;
  bool moves_up = false;
  bool has_size = false;
  for_each_declaration(style, [&](std::string_view property, std::string_view value) {
    const auto says = [&](std::string_view name, std::string_view wanted) {
      return equals_ignoring_case(property, name) && equals_ignoring_case(value, wanted);
    };
    looks.is_hidden |= says("display", "none") || says("visibility", "hidden");
    looks.is_block |=
        says("display", "block") || says("display", "flex") || says("display", "grid");
    looks.is_struck |= has_word_at(property, 0, "text-decoration") &&
                       to_lower(value).find("line-through") != std::string::npos;
    if (says("vertical-align", "super")) looks.script = Script::superscript;
    if (says("vertical-align", "sub")) looks.script = Script::subscript;
    is_relative |= says("position", "relative");
    has_size |= equals_ignoring_case(property, "font-size");
    moves_up |= equals_ignoring_case(property, "top") && value.starts_with('-') &&
                value.find_first_of("23456789") != std::string_view::npos;
  });
  if (is_relative && moves_up && has_size) looks.script = Script::superscript;
}

// Wikipedia hides a formula's MathML behind a picture of it, which has no text.
bool starts_with_mathml(const StartTag& tag) {
  return has_word_at(tag.source, skip_space(tag.source, tag.span.end), "<math");
}

}  // namespace

std::string style_value(std::string_view style, std::string_view wanted) {
  std::string_view found;
  for_each_declaration(style, [&](std::string_view property, std::string_view value) {
    if (equals_ignoring_case(property, wanted)) found = value;
  });
  return to_lower(found);
}

Looks looks_of(const StartTag& tag) {
  Looks looks;
  std::string_view style;
  auto attributes = AttributeReader::of_tag(tag.source, tag.span.start);
  while (const auto attribute = attributes.next()) {
    const std::string_view name = slice(tag.source, attribute->name);
    const std::string_view value = slice(tag.source, attribute->value);
    if (equals_ignoring_case(name, "style")) style = value;
    // A search of the page shows what is hidden until found.
    if (equals_ignoring_case(name, "hidden")) looks.is_hidden = value != "until-found";
  }
  read_style(style, looks);
  if (looks.is_hidden && starts_with_mathml(tag)) looks.is_hidden = false;
  return looks;
}

bool is_drawn_formula(const StartTag& tag, bool follows_mathml) {
  const bool may_be = follows_mathml ||
                      has_letter_pair<'j', 'x', 'o', 'b'>(
                          tag.source, tag.span.start, std::min(tag.span.end, tag.span.start + 48));
  if (!may_be || tag["aria-hidden"] != "true") return false;
  const std::string_view classes = tag["class"];
  if (classes == "katex-html") return follows_mathml;
  // MathJax hides its drawing from screen readers only when it has put the MathML after it.
  return tag.name() == "mjx-math" || classes.starts_with("mjx-math") ||
         (tag.name() == "nobr" && has_word_at(tag.source, tag.span.end, "<span class=\"math\""));
}

bool is_line_number(const StartTag& tag) {
  constexpr auto classes = std::to_array<std::string_view>(
      {"linenos", "lineno", "linenum", "linenr", "linenumber", "line-number", "line-numbers",
       "line-num", "ln", "lnt", "lntd", "gutter", "rouge-gutter", "blob-num", "hljs-ln-numbers",
       "react-syntax-highlighter-line-number"});
  if (!has_any_word(tag["class"], classes)) return false;
  // Such a class is also put on code that is to be numbered. Too long a column is judged by its
  // start.
  const std::string text = glimpse(tag.source, tag.span).text;
  return text.find_first_not_of("0123456789:| \t\r\n\xC2\xA0") == std::string::npos;
}

bool is_page_number(const StartTag& tag) {
  constexpr auto types = std::to_array<std::string_view>({"pagebreak", "doc-pagebreak"});
  bool is_break = false;
  auto attributes = AttributeReader::of_tag(tag.source, tag.span.start);
  while (const auto attribute = attributes.next()) {
    const std::string_view name = slice(tag.source, attribute->name);
    is_break |= (equals_ignoring_case(name, "role") || name.ends_with(":type")) &&
                has_any_word(slice(tag.source, attribute->value), types);
  }
  if (!is_break) return false;
  const Glimpse seen = glimpse(tag.source, tag.span);
  return seen.is_whole && !seen.text.empty() &&
         seen.text.size() <= std::string_view(" [Page 1234] ").size();
}

bool is_permalink_sign(std::string_view text) {
  constexpr auto signs =
      std::to_array<std::string_view>({"¶", "#", "§", "🔗", "⚓", "⚓\uFE0E", "⚓\uFE0F", "∞", "↩",
                                       "↩\uFE0E", "↩\uFE0F", "↑", "\u200B", "\uF0C1"});
  return std::ranges::count(signs, text) != 0;
}

bool is_permalink(const StartTag& tag, Span sign) {
  if (!tag["href"].starts_with('#')) return false;
  if (has_word_at(tag.source, sign.end, "</a>")) return true;
  const Glimpse link = glimpse(tag.source, tag.span);
  return link.is_whole && is_permalink_sign(collapse_space(link.text));
}

}  // namespace verbatim::markup
