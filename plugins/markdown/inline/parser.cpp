#include "markdown/inline/parser.hpp"

#include "markdown/inline/specials.hpp"
#include "markdown/syntax/autolinks.hpp"
#include "markdown/syntax/escapes.hpp"

namespace verbatim::markdown {

const Inlines& InlineParser::parse(const Content& content) {
  text_ = content.text();
  plain_from_ = last_link_start_ = 0;
  inlines_.nodes.clear();
  inlines_.targets.clear();
  brackets_.clear();
  code_spans_.reset();
  html_ = {};
  components_ = {};

  Specials specials(content.readable(), text_.size());
  for (std::size_t at = 0; (at = specials.find(at)) < text_.size();) at = read(at);
  delimiters_.resolve(0, inlines_.nodes);
  order_.restore(inlines_.nodes, text_.size());
  return inlines_;
}

std::size_t InlineParser::read(std::size_t at) {
  switch (text_[at]) {
    case '\\':
      return read_backslash(at);
    case '&':
      return read_ampersand(at);
    case ' ':
      return read_trailing_space(at);
    case '$':
      return read_dollar(at);
    case '`':
      return read_backticks(at);
    case '*':
    case '_':
    case '~':
      return read_delimiters(at);
    case '<':
      return read_angle_bracket(at);
    case '[':
      return read_open_bracket(at);
    case ']':
      return read_close_bracket(at);
    default:
      return read_bare_address(at);
  }
}

std::size_t InlineParser::read_backslash(std::size_t at) {
  if (is_escape(text_, at)) return add(Kind::escape, {at, at + 2}, {at + 1, at + 2});
  if (!is_line_ending(peek(text_, at + 1))) return at + 1;
  return add(Kind::hard_break, {at, next_line(text_, at + 1)});
}

std::size_t InlineParser::read_ampersand(std::size_t at) {
  const std::optional<markup::Reference> reference = scan_reference(text_, at);
  return reference ? add(Kind::character_reference, {at, reference->end()}) : at + 1;
}

// `at` is the last space of its line.
std::size_t InlineParser::read_trailing_space(std::size_t at) {
  std::size_t start = at;
  while (start > plain_from_ && text_[start - 1] == ' ') --start;
  if (start == at) return add(Kind::omitted, {at, at + 1});
  return add(Kind::hard_break, {start, next_line(text_, at + 1)});
}

std::size_t InlineParser::read_backticks(std::size_t at) {
  const Span opener{at, skip_run(text_, at, '`')};
  const Span closer = code_spans_.find_closer(text_, opener);
  if (length(closer) == 0) return opener.end;
  return add(Kind::code, {at, closer.end}, without_padding(text_, {opener.end, closer.start}));
}

// Math is text as it is written, so the scan passes over it.
std::size_t InlineParser::read_dollar(std::size_t at) {
  const auto end = dialect_ >= Dialect::extended ? scan_math(text_, at) : std::nullopt;
  return end ? plain_from_ = *end : skip_run(text_, at, '$');
}

bool InlineParser::is_markup(Span run) const {
  const bool is_tilde = text_[run.start] == '~';
  if (dialect_ < Dialect::extended) return !is_tilde || dialect_ == Dialect::github;
  // Otherwise "2*3*4" and "3~5 or 7~9" would lose their signs, and become other numbers.
  const bool joins_digits = run.start > 0 && markup::is_digit(text_[run.start - 1]) &&
                            markup::is_digit(peek(text_, run.end));
  return is_tilde ? length(run) == 2 : !joins_digits;
}

std::size_t InlineParser::read_delimiters(std::size_t at) {
  const Span run{at, skip_run(text_, at, text_[at])};
  if (is_markup(run) && delimiters_.add(text_, run)) plain_from_ = run.end;
  return run.end;
}

std::size_t InlineParser::read_angle_bracket(std::size_t at) {
  if (const std::optional<Autolink> link = scan_bracketed_autolink(text_, at)) {
    return add_link(Kind::link, {at, link->address.end + 1}, link->address,
                    {.form = InlineTarget::Form::bracketed_address,
                     .destination = link->address,
                     .implied_scheme = link->implied_scheme});
  }
  if (dialect_ == Dialect::mdx) {
    if (const auto end = components_.scan(text_, at)) return add(Kind::omitted, {at, *end});
  }
  const std::optional<std::size_t> end = html_.scan(text_, at);
  return end ? add(Kind::html, {at, *end}, {at, *end}) : at + 1;
}

std::size_t InlineParser::add(Kind kind, Span span, Span inner) {
  Inline& node = inlines_.nodes.emplace_back();
  node.kind = kind;
  node.span = span;
  node.inner = inner;
  return plain_from_ = span.end;
}

}  // namespace verbatim::markdown
