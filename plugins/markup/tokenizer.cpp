#include "markup/tokenizer.hpp"

namespace verbatim::markup {
namespace {

// A token whose content runs from `content_start` to `close`, where a delimiter of
// `delimiter_size` bytes ends it, unless `close` is the end of the source.
Token delimited(TokenKind kind, std::string_view source, std::size_t start,
                std::size_t content_start, std::size_t close, std::size_t delimiter_size) {
  const bool is_unclosed = close >= source.size();
  return {.kind = kind,
          .is_unclosed = is_unclosed,
          .span = {start, is_unclosed ? source.size() : close + delimiter_size},
          .inner = {content_start, std::min(close, source.size())}};
}

Token read_comment(std::string_view source, std::size_t start) {
  const std::size_t content = start + 4;
  const auto ending_at = [&](std::size_t close, std::size_t delimiter_size) {
    return delimited(TokenKind::comment, source, start, content, close, delimiter_size);
  };
  for (const std::string_view abrupt : {">", "->"}) {
    if (has_word_at(source, content, abrupt)) return ending_at(content, abrupt.size());
  }
  constexpr BytePair dashes{'-', '-'};
  for (std::size_t at = find_pair(source, content, dashes); at < source.size();
       at = find_pair(source, at + 1, dashes)) {
    if (has_word_at(source, at + 2, ">")) return ending_at(at, 3);
    if (has_word_at(source, at + 2, "!>")) return ending_at(at, 4);
  }
  Token token = ending_at(source.size(), 0);
  for (const std::string_view begun : {"--!", "--", "-"}) {
    if (slice(source, token.inner).ends_with(begun)) {
      token.inner.end -= begun.size();
      break;
    }
  }
  return token;
}

// Whether the whole tag name `name` stands at `at`.
bool has_name_at(std::string_view source, std::size_t at, std::string_view name) {
  const std::size_t end = at + name.size();
  return end < source.size() && has_word_at(source, at, name) &&
         (is_space(source[end]) || source[end] == '/' || source[end] == '>');
}

std::size_t find_end_tag(std::string_view source, std::size_t at, std::string_view name) {
  for (;; ++at) {
    at = find_pair(source, at, {'<', '/'});
    if (at == source.size() || has_name_at(source, at + 2, name)) return at;
  }
}

// Between `<!--` and `-->` in a script, a `<script>` tag hides the next `</script>`.
std::size_t find_script_end(std::string_view source, std::size_t at, std::string_view name) {
  enum class State { plain, escaped, double_escaped } state = State::plain;
  for (;; ++at) {
    at = state == State::plain ? find_pair(source, at, {'<', '/', '!'})
                               : find_any<'<', '>'>(source, at);
    if (at == source.size()) return at;
    const bool is_end_tag = has_word_at(source, at, "</");
    if (source[at] == '>') {
      if (has_word_at(source, at - 2, "--")) state = State::plain;
    } else if (state == State::double_escaped) {
      if (is_end_tag && has_name_at(source, at + 2, "script")) state = State::escaped;
    } else if (is_end_tag) {
      if (has_name_at(source, at + 2, name)) return at;
    } else if (state == State::plain) {
      if (has_word_at(source, at, "<!--")) state = State::escaped;
    } else if (has_name_at(source, at + 1, "script")) {
      state = State::double_escaped;
    }
  }
}

}  // namespace

Tokenizer::TagEnd Tokenizer::end_of_attributes(std::string_view source, std::size_t name_end) {
  AttributeReader attributes(source, name_end);
  std::size_t end = name_end;
  while (const auto attribute = attributes.next()) end = attribute->whole.end;
  const std::size_t close = attributes.position();
  return {close, close > end && source[close - 1] == '/'};
}

Token Tokenizer::read_declaration(std::string_view source, std::size_t at, bool allow_cdata) {
  const std::string_view rest = source.substr(at);
  if (rest.starts_with("<!--")) return read_comment(source, at);
  if (rest.starts_with("</>")) return {.kind = TokenKind::ignored, .span = {at, at + 3}};
  if (allow_cdata && rest.starts_with("<![CDATA[")) {
    return delimited(TokenKind::cdata, source, at, at + 9, source.find("]]>", at + 9), 3);
  }
  const std::size_t close = find_any<'>'>(source, at);
  if (has_word_at(rest, 0, "<!doctype")) {
    return delimited(TokenKind::doctype, source, at, at + 9, close, 1);
  }
  return delimited(TokenKind::comment, source, at, at + (rest[1] == '?' ? 1 : 2), close, 1);
}

Token Tokenizer::content(Content content, std::string_view name) const {
  const std::size_t end = content == Content::plain_text ? source_.size()
                          : content == Content::script   ? find_script_end(source_, at_, name)
                                                         : find_end_tag(source_, at_, name);
  const bool is_escapable = content == Content::escapable_text;
  return {.kind = is_escapable ? TokenKind::text : TokenKind::raw,
          .has_ampersand = is_escapable,
          .is_unclosed = end == source_.size(),
          .span = {at_, end},
          .inner = {at_, end}};
}

}  // namespace verbatim::markup
