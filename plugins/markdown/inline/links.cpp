// Links, images, footnote references and bare addresses.
#include "markdown/inline/parser.hpp"
#include "markdown/syntax/autolinks.hpp"
#include "markdown/syntax/characters.hpp"
#include "markdown/syntax/link.hpp"

namespace verbatim::markdown {

using Form = InlineTarget::Form;

std::size_t InlineParser::read_open_bracket(std::size_t at) {
  if (!brackets_.empty()) brackets_.back().holds_bracket = true;

  const std::optional<Part> footnote = scan_footnote_label(text_, at);
  if (footnote && definitions_.has_footnote(slice(text_, footnote->inner))) {
    return add(Kind::footnote_reference, {at, footnote->end}, footnote->inner);
  }
  const bool is_image = at > plain_from_ && text_[at - 1] == '!';
  const auto wiki = dialect_ >= Dialect::extended ? scan_wiki_link(text_, at) : std::nullopt;
  if (wiki && brackets_.empty() && definitions_.find_link(slice(text_, wiki->page)) == nullptr) {
    return add_link(is_image ? Kind::image : Kind::link, {is_image ? at - 1 : at, wiki->end},
                    wiki->label, {.form = Form::bracketed_address, .destination = wiki->page});
  }
  brackets_.emplace_back(is_image ? at - 1 : at, delimiters_.size(), is_image);
  return plain_from_ = at + 1;
}

std::size_t InlineParser::read_close_bracket(std::size_t at) {
  if (brackets_.empty()) return at + 1;
  const Bracket bracket = brackets_.back();
  brackets_.pop_back();
  if (!bracket.is_image && bracket.start < last_link_start_) return at + 1;

  const Span text{bracket.start + (bracket.is_image ? 2 : 1), at};
  const std::optional<Tail> tail = scan_tail(bracket, text);
  if (!tail) return at + 1;

  delimiters_.resolve(bracket.first_delimiter, inlines_.nodes);
  if (!bracket.is_image) last_link_start_ = bracket.start;
  return add_link(bracket.is_image ? Kind::image : Kind::link, {bracket.start, tail->end}, text,
                  tail->target);
}

// What makes the bracketed `text` a link: "(destination)", "[label]", "[]" or nothing at all.
std::optional<InlineParser::Tail> InlineParser::scan_tail(const Bracket& bracket, Span text) const {
  const std::size_t after = text.end + 1;
  if (const std::optional<LinkTail> tail = scan_inline_tail(text_, after)) {
    return Tail{{Form::inline_link, tail->destination, tail->title}, tail->end};
  }
  std::optional<Part> label = scan_label(text_, after);
  const std::size_t end = label ? label->end : after;
  if (!label || length(label->inner) == 0) {
    if (bracket.holds_bracket || is_too_long_for_label(slice(text_, text))) return std::nullopt;
    label = Part{text, after};
  }
  const Definition* definition = definitions_.find_link(slice(text_, label->inner));
  if (definition == nullptr) return std::nullopt;
  return Tail{{.form = Form::reference, .definition = definition}, end};
}

std::size_t InlineParser::read_bare_address(std::size_t at) {
  if (dialect_ == Dialect::commonmark || !brackets_.empty()) return at + 1;
  const std::optional<Autolink> link =
      scan_bare_autolink(text_, plain_from_, at, delimiters_.last_mark());
  if (!link) return at + 1;

  // An address holds no emphasis, but its escapes and character references mean what they say.
  const std::string_view until_end = text_.substr(0, link->address.end);
  while ((at = markup::find_any<'\\', '&'>(until_end, at)) < until_end.size()) {
    at = text_[at] == '&' ? read_ampersand(at) : read_backslash(at);
  }
  const Span address{link->address.start, at};
  return add_link(
      Kind::link, address, address,
      {.form = Form::bare_address, .destination = address, .implied_scheme = link->implied_scheme});
}

std::size_t InlineParser::add_link(Kind kind, Span span, Span inner, const InlineTarget& target) {
  inlines_.nodes.emplace_back(kind, span, inner, inlines_.targets.size());
  inlines_.targets.push_back(target);
  return plain_from_ = span.end;
}

}  // namespace verbatim::markdown
