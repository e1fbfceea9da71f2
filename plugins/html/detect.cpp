#include "html/detect.hpp"

#include "markup/utf8.hpp"
#include "webpage/prolog.hpp"

namespace verbatim::html {
namespace {

using namespace markup;
using plugin::Verdict;
using webpage::Prolog;

bool is_named(std::string_view html, const Token& tag, std::string_view name) {
  return equals_ignoring_case(slice(html, tag.inner), name);
}

// A custom element has a hyphen in its name.
bool is_html_element(std::string_view html, const Token& tag) {
  const Tag known = find_tag(html, tag.inner);
  if (known != Tag::unknown) return !rules_of(known).has(trait::not_html);
  const std::string_view name = slice(html, tag.inner);
  return name.find('-') != std::string_view::npos && name.find(':') == std::string_view::npos;
}

bool has_html_name(const plugin::Source& source) {
  const std::string extension = source.extension();
  return extension == ".html" || extension == ".htm" || extension == ".xhtml" ||
         extension == ".shtml" || source.media_type == "text/html" ||
         source.media_type == "application/xhtml+xml";
}

// A saved page keeps the name of the program that made it. That program itself is not a page.
bool is_served_page(const plugin::Source& source) {
  constexpr auto extensions =
      std::to_array<std::string_view>({".php", ".asp", ".aspx", ".jsp", ".cfm", ".cgi", ".phtml"});
  const std::string_view start = source.bytes.substr(0, 1024);
  return std::ranges::count(extensions, source.extension()) != 0 && !start.starts_with("#!") &&
         start.find("<?php") == start.npos && start.find("<%") == start.npos;
}

std::optional<Token> next_start_tag(Tokenizer& tokenizer) {
  while (!tokenizer.at_end()) {
    const Token token = tokenizer.next();
    if (token.kind == TokenKind::start_tag) return token;
  }
  return std::nullopt;
}

// Whether an `<html>` tag comes before the end of the element that `root` starts.
bool holds_html_element(std::string_view html, const Token& root) {
  const ElementRules& rules = rules_of(find_tag(html, root.inner));
  if (root.is_self_closing || rules.has(trait::is_void) || rules.content != Content::markup) {
    return false;
  }
  std::size_t depth = 1;
  for (Tokenizer tokenizer(html, root.span.end); depth > 0 && !tokenizer.at_end();) {
    const Token token = tokenizer.next();
    const bool starts = token.kind == TokenKind::start_tag;
    if (!starts && token.kind != TokenKind::end_tag) continue;
    if (starts && is_named(html, token, "html")) return true;
    if (!token.is_self_closing && is_named(html, token, slice(html, root.inner))) {
      depth = starts ? depth + 1 : depth - 1;
    }
    if (const ElementRules& inner = rules_of(find_tag(html, token.inner));
        starts && !token.is_self_closing && inner.content == Content::script) {
      tokenizer.skip(tokenizer.content(inner.content, inner.name));
    }
  }
  return false;
}

// Whether it has an element that XML of other kinds is unlikely to have.
bool has_html_element(std::string_view html) {
  Tokenizer tokenizer(html);
  while (const auto tag = next_start_tag(tokenizer)) {
    const Tag known = find_tag(html, tag->inner);
    if (known == "html"_tag || rules_of(known).has(trait::breaks_out)) return true;
  }
  return false;
}

}  // namespace

Verdict detect_marker(const plugin::Source& source) {
  const std::string_view html = source.bytes;
  Prolog prolog(html);
  auto token = prolog.next();
  if (token && token->kind == TokenKind::doctype) {
    const std::string_view name = read_doctype(slice(html, token->span)).name.value_or("");
    if (equals_ignoring_case(name.substr(0, name.find('[')), "html")) return Verdict::claim();
    token = prolog.next();
  }
  if (token && token->kind != TokenKind::end_tag && is_named(html, *token, "html")) {
    return Verdict::claim();
  }
  return Verdict::pass("it does not start with <!doctype html> or <html>");
}

Verdict detect_name(const plugin::Source& source) {
  if (!has_html_name(source) && !is_served_page(source)) {
    return Verdict::pass("it is not named .html, .htm, .php or the like");
  }
  Tokenizer tokenizer(source.bytes);
  const auto first = next_start_tag(tokenizer);
  if (!first) return Verdict::near_miss("it is named as HTML but has no element");
  if (!is_html_element(source.bytes, *first)) {
    return Verdict::near_miss("it is named as HTML but its first element is not an HTML element");
  }
  if (!is_named(source.bytes, *first, "html") && holds_html_element(source.bytes, *first)) {
    return Verdict::pass("<html> lies inside its first element");
  }
  return Verdict::claim();
}

Verdict detect_fragment(const plugin::Source& source) {
  if (has_html_name(source) || is_served_page(source)) {
    // It is not XML, so what stands before its HTML is a wrapper, such as that of a filing.
    if (has_html_element(source.bytes)) return Verdict::claim();
  } else if (!source.extension().empty()) {
    return Verdict::pass("it has the extension of another format");
  }
  const auto first = Prolog(source.bytes).next_tag();
  if (first && first->kind == TokenKind::start_tag && is_html_element(source.bytes, *first)) {
    return Verdict::claim();
  }
  return Verdict::pass("it does not start with an HTML element");
}

}  // namespace verbatim::html
