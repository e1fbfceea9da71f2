// What an element's own attributes say about how it is shown. No style sheet is ever read.
#pragma once

#include <optional>

#include "markup/raised_text.hpp"
#include "markup/start_tag.hpp"

namespace verbatim::markup {

struct Looks {
  bool is_hidden = false;
  bool is_struck = false;
  bool is_block = false;
  std::optional<Script> script;
};

// Spares most tags the reading of their attributes: "hidden" has a "dd", and "style" a "yl".
[[gnu::always_inline]] inline bool may_have_looks(const StartTag& tag) {
  constexpr std::size_t shortest = std::string_view("<b hidden>").size();
  return length(tag.span) >= shortest &&
         has_letter_pair<'d', 'd', 'y', 'l'>(tag.source, tag.span.start + 3, tag.span.end);
}

Looks looks_of(const StartTag& tag);

// The value of the last such property in a `style`, in lower case; or empty.
std::string style_value(std::string_view style, std::string_view wanted);

// Whether it is the drawing that KaTeX or MathJax puts beside a formula's MathML.
bool is_drawn_formula(const StartTag& tag, bool follows_mathml);

// Whether it holds the numbers of lines of code, and nothing else.
bool is_line_number(const StartTag& tag);

// "pagebreak" has an "eb". Links are many and long, so only those before a digit are searched.
[[gnu::always_inline]] inline bool may_be_page_number(const StartTag& tag) {
  constexpr std::size_t shortest = std::string_view("<a e:type=pagebreak>").size();
  if (length(tag.span) < shortest || tag.span.end == tag.source.size()) return false;
  return (tag.source[tag.span.start + 1] == 's' || is_digit(tag.source[tag.span.end])) &&
         has_letter_pair<'e', 'b', 'e', 'b'>(tag.source, tag.span.start, tag.span.end);
}

// Whether it marks where a page of the printed book starts, and holds no more than its number.
bool is_page_number(const StartTag& tag);

// Such as ¶.
bool is_permalink_sign(std::string_view text);
// Whether a link whose text starts with such a sign has no other, and stays within the page.
bool is_permalink(const StartTag& tag, Span sign);

}  // namespace verbatim::markup
