// The WHATWG tokenizer, giving spans in place of strings. Its tokens tile the source.
#pragma once

#include <cstdint>
#include <string_view>

#include "markup/attributes.hpp"
#include "markup/scan.hpp"
#include "markup/span.hpp"

namespace verbatim::markup {

enum class TokenKind : std::uint8_t {
  text,
  start_tag,
  end_tag,
  comment,  // Also what the standard reads as one: `<?...>`, `<!...>` and `</ ...>`.
  doctype,
  cdata,
  raw,      // The content of a raw-text element.
  ignored,  // What the standard drops: `</>`, and a tag that the source ends in.
};

struct Token {
  TokenKind kind;
  bool is_self_closing = false;  // A tag that ends in `/>`.
  bool has_ampersand = false;    // Text that may hold a character reference.
  bool is_unclosed = false;      // The source ended first.
  Span span = {};
  Span inner = {};  // A tag's name; the content of anything else.
};

// How the content of an element is tokenized.
enum class Content : std::uint8_t { markup, escapable_text, raw_text, script, plain_text };

class Tokenizer {
 public:
  explicit Tokenizer(std::string_view source, std::size_t at = 0) : source_(source), at_(at) {}

  [[nodiscard]] bool at_end() const { return at_ == source_.size(); }
  [[nodiscard]] std::size_t position() const { return at_; }

  // The next token; not to be called at the end. CDATA sections exist only in XML-like content.
  [[gnu::always_inline]] Token next(bool allow_cdata = false) { return take(read(allow_cdata)); }

  // The same where the caller knows more, so that it inlines only what it needs. The first is for
  // a position that has no `<`. The second is for `<` and a letter, and gives a token that is
  // `ignored` if the source ends in the tag.
  [[gnu::always_inline]] Token next_text() { return take(read_text()); }
  [[gnu::always_inline]] Token next_start_tag() {
    return take(read_tag(TokenKind::start_tag, at_ + 1));
  }

  // What stands before the end tag of the element `name`, whose start tag was the last token. It
  // may be empty. This only looks ahead: skip() takes it.
  [[nodiscard]] Token content(Content content, std::string_view name) const;
  void skip(const Token& token) { at_ = token.span.end; }

 private:
  [[gnu::always_inline]] Token take(const Token& token) {
    skip(token);
    return token;
  }

  [[nodiscard]] char byte_at(std::size_t at) const { return at < source_.size() ? source_[at] : 0; }

  // Whether the `<` at `at` is more than text.
  [[nodiscard]] bool opens_markup(std::size_t at) const {
    const char next = byte_at(at + 1);
    return is_alpha(next) || (next == '/' && at + 2 < source_.size()) || next == '!' || next == '?';
  }

  [[nodiscard, gnu::always_inline]] Token read(bool allow_cdata) const {
    if (source_[at_] != '<') return read_text();
    const char next = byte_at(at_ + 1);
    if (is_alpha(next)) return read_tag(TokenKind::start_tag, at_ + 1);
    if (next == '/' && is_alpha(byte_at(at_ + 2))) return read_tag(TokenKind::end_tag, at_ + 2);
    return opens_markup(at_) ? read_declaration(source_, at_, allow_cdata) : read_text();
  }

  [[nodiscard, gnu::always_inline]] Token read_text() const {
    bool has_ampersand = false;
    std::size_t end = find_any<'<', '&'>(source_, at_);
    while (end < source_.size() && (source_[end] == '&' || !opens_markup(end))) {
      has_ampersand |= source_[end] == '&';
      end = find_any<'<', '&'>(source_, end + 1);
    }
    return {.kind = TokenKind::text,
            .has_ampersand = has_ampersand,
            .span = {at_, end},
            .inner = {at_, end}};
  }

  // Spares most tags the reading of their attributes. `at` is the tag's first `>` or `'`, so no
  // value in single quotes is open there. A `"` that cannot open a value leaves no other open.
  [[nodiscard, gnu::always_inline]] bool surely_ends_tag(std::size_t at) const {
    return byte_at(at) == '>' && source_[at - 1] == '"' && source_[at - 2] != '=' &&
           !is_space(source_[at - 2]);
  }

  [[nodiscard, gnu::always_inline]] Token read_tag(TokenKind kind, std::size_t name_start) const {
    const Span name{name_start, find_space_or<'/', '>'>(source_, name_start)};
    if (byte_at(name.end) == '>') return {.kind = kind, .span = {at_, name.end + 1}, .inner = name};
    if (const std::size_t close = find_any<'>', '\''>(source_, name_start);
        surely_ends_tag(close)) {
      return {.kind = kind, .span = {at_, close + 1}, .inner = name};
    }
    const auto [close, is_self_closing] = end_of_attributes(source_, name.end);
    if (close == source_.size()) {
      return {.kind = TokenKind::ignored, .is_unclosed = true, .span = {at_, close}, .inner = name};
    }
    return {
        .kind = kind, .is_self_closing = is_self_closing, .span = {at_, close + 1}, .inner = name};
  }

  struct TagEnd {
    std::size_t close;  // The position of the `>`, or the end of the source.
    bool is_self_closing;
  };

  // These two are static, so that the state of a tokenizer can stay in registers.
  static TagEnd end_of_attributes(std::string_view source, std::size_t name_end);
  static Token read_declaration(std::string_view source, std::size_t at, bool allow_cdata);

  std::string_view source_;
  std::size_t at_;
};

}  // namespace verbatim::markup
