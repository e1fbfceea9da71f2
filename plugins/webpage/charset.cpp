#include "webpage/charset.hpp"

#include <utility>

#include "markup/find_tag.hpp"
#include "markup/xml_declaration.hpp"

namespace verbatim::webpage {
namespace {

using namespace markup;

// The label in a value such as "text/html; charset=utf-8".
std::string_view charset_parameter(std::string_view content) {
  constexpr std::string_view word = "charset";
  for (std::size_t at = 0; at < content.size(); ++at) {
    if (!has_word_at(content, at, word)) continue;
    std::size_t start = skip_space(content, at + word.size());
    if (!has_word_at(content, start, "=")) continue;
    start = skip_space(content, start + 1);
    if (has_word_at(content, start, "\"") || has_word_at(content, start, "'")) ++start;
    return slice(content, {start, find_space_or<';', '"', '\''>(content, start)});
  }
  return {};
}

bool can_start_a_page(Tag tag) {
  return tag == "html"_tag || tag == "head"_tag || tag == "meta"_tag || tag == "title"_tag;
}

}  // namespace

std::string_view meta_charset(std::string_view html, std::size_t tag_start) {
  const auto value_of = [&](std::string_view name) {
    const auto attribute = find_attribute(html, tag_start, name);
    return attribute ? slice(html, attribute->value) : std::string_view();
  };
  if (const std::string_view charset = value_of("charset"); !charset.empty()) return charset;
  if (!equals_ignoring_case(value_of("http-equiv"), "content-type")) return {};
  return charset_parameter(value_of("content"));
}

std::string_view declared_charset(std::string_view bytes) {
  const std::string_view in_declaration = xml_declared_encoding(bytes);
  // The standard asks for 1,024 bytes, but browsers heed a later declaration, and pages rely on it.
  const std::string_view head = bytes.substr(0, std::size_t{1} << 20U);
  bool is_first = true;
  for (Tokenizer tokenizer(head); !tokenizer.at_end();) {
    const Token token = tokenizer.next();
    if (token.kind != TokenKind::start_tag) continue;
    const Tag tag = find_tag(head, token.inner);
    // A feed may quote a page, `meta` tags and all.
    if (std::exchange(is_first, false) && !in_declaration.empty() && !can_start_a_page(tag)) break;
    if (tag == "meta"_tag) {
      if (const auto label = meta_charset(head, token.span.start); !label.empty()) return label;
    } else if (tag == "script"_tag && !token.is_self_closing) {
      tokenizer.skip(tokenizer.content(Content::script, "script"));
    }
  }
  return in_declaration;
}

}  // namespace verbatim::webpage
