// How a page starts.
#pragma once

#include <optional>
#include <string_view>

#include "markup/tree_events.hpp"
#include "markup/xml_declaration.hpp"

namespace verbatim::webpage {

// Reads past the BOM, white space, comments and processing instructions that open a source.
class Prolog {
 public:
  explicit Prolog(std::string_view html) : html_(html), at_(markup::bom_length(html)) {}

  // The next doctype or tag; nothing if text or the end comes first.
  std::optional<markup::Token> next() {
    while ((at_ = markup::skip_space(html_, at_)) < html_.size() && html_[at_] == '<') {
      const markup::Token token = markup::Tokenizer(html_, at_).next();
      if (token.kind == markup::TokenKind::text) break;
      at_ = token.span.end;
      if (token.kind != markup::TokenKind::comment) return token;
    }
    return std::nullopt;
  }

  std::optional<markup::Token> next_tag() {
    const auto token = next();
    return token && token->kind == markup::TokenKind::doctype ? next() : token;
  }

 private:
  std::string_view html_;
  std::size_t at_;
};

// XHTML is what has an XML declaration, or the XHTML namespace on its root.
inline markup::Dialect dialect_of(std::string_view html) {
  if (markup::find_xml_declaration(html)) return markup::Dialect::xhtml;
  const auto root = Prolog(html).next_tag();
  if (!root || root->kind != markup::TokenKind::start_tag) return markup::Dialect::html;
  const auto space = markup::find_attribute(html, root->span.start, "xmlns");
  const bool is_xhtml =
      space && markup::slice(html, space->value) == "http://www.w3.org/1999/xhtml";
  return is_xhtml ? markup::Dialect::xhtml : markup::Dialect::html;
}

}  // namespace verbatim::webpage
