// The tokens of html5lib-tests are strings, so these tests decode the spans.
#include "markup/tokenizer.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <nlohmann/json.hpp>

#include "markup/doctype.hpp"
#include "markup/references.hpp"
#include "support/conformance.hpp"

namespace verbatim::markup {
namespace {

using nlohmann::json;

// The standard does this to its input. The tokenizer must not need it, so here it is done last.
std::string with_line_feeds(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text.substr(i, 2) != "\r\n") result += text[i] == '\r' ? '\n' : text[i];
  }
  return result;
}

json text_or_null(std::optional<std::string_view> text) {
  return text ? json(with_line_feeds(*text)) : json();
}

json start_tag(std::string_view html, const Token& token) {
  json attributes = json::object();
  auto reader = AttributeReader::of_tag(html, token.span.start);
  while (const auto attribute = reader.next()) {
    attributes.emplace(to_lower(slice(html, attribute->name)), decoded_value(html, *attribute));
  }
  json tag{"StartTag", to_lower(slice(html, token.inner)), attributes};
  if (token.is_self_closing) tag.push_back(true);
  return tag;
}

void append(json& tokens, std::string_view html, const Token& token) {
  std::string inner = with_line_feeds(slice(html, token.inner));
  if (token.kind == TokenKind::start_tag) {
    tokens.push_back(start_tag(html, token));
  } else if (token.kind == TokenKind::end_tag) {
    tokens.push_back(json::array({"EndTag", to_lower(inner)}));
  } else if (token.kind == TokenKind::comment) {
    tokens.push_back(json::array({"Comment", inner}));
  } else if (token.kind == TokenKind::doctype) {
    const Doctype doctype = read_doctype(slice(html, token.span));
    tokens.push_back({"DOCTYPE", doctype.name ? json(to_lower(*doctype.name)) : json(),
                      text_or_null(doctype.public_id), text_or_null(doctype.system_id),
                      !doctype.is_malformed});
  } else if (token.kind != TokenKind::ignored && !inner.empty()) {
    if (token.has_ampersand) inner = decode_references(inner, ReferenceContext::text);
    if (tokens.empty() || tokens.back()[0] != "Character")
      tokens.push_back(json::array({"Character", ""}));
    tokens.back()[1].get_ref<std::string&>() += inner;
  }
}

json tokenize(const std::string& input, const std::string& state, const std::string& last_tag) {
  static const std::map<std::string, Content> contents{{"PLAINTEXT state", Content::plain_text},
                                                       {"RCDATA state", Content::escapable_text},
                                                       {"RAWTEXT state", Content::raw_text},
                                                       {"Script data state", Content::script}};
  const bool in_cdata = state == "CDATA section state";
  const std::string html = in_cdata ? "<![CDATA[" + input : input;
  Tokenizer tokenizer(html);
  json tokens = json::array();
  if (in_cdata) {
    append(tokens, html, tokenizer.next(true));
  } else if (state != "Data state") {
    const Token content = tokenizer.content(contents.at(state), last_tag);
    tokenizer.skip(content);
    append(tokens, html, content);
  }
  while (!tokenizer.at_end()) append(tokens, html, tokenizer.next());
  return tokens;
}

// The file is in the format of html5lib-tests.
void check_tokens(const std::string& file) {
  const json suite = json::parse(file);
  REQUIRE(!suite["tests"].empty());
  for (const json& entry : suite["tests"]) {
    const std::string input = entry["input"];
    if (input.find('\0') != std::string::npos) continue;  // No adapter is ever given one.
    for (const std::string state : entry.value("initialStates", json::array({"Data state"}))) {
      CAPTURE(input);
      CAPTURE(state);
      CHECK(tokenize(input, state, entry.value("lastStartTag", "none")) == entry["output"]);
    }
  }
}

TEST_CASE("each construct of HTML gives its tokens") {
  check_tokens(test::own_cases("tokenizer.json"));
}

PUBLIC_DATA_CASE("the tokenizer gives the tokens of html5lib-tests") {
  for (const std::string name :
       {"contentModelFlags", "entities", "escapeFlag", "namedEntities", "numericEntities", "test1",
        "test2", "test3", "test4", "unicodeChars"}) {
    check_tokens(test::public_data("html5lib-tokenizer/" + name + ".test"));
  }
}

TEST_CASE("a tag ends where its attributes do, however its quotes are arranged") {
  constexpr std::string_view alphabet = "a =\"'>/";
  constexpr std::size_t arrangements = 823'543;  // Every string of seven of these.
  for (std::size_t number = 0; number < arrangements; ++number) {
    std::string html = "<p ";
    for (std::size_t rest = number; html.size() < 10; rest /= alphabet.size()) {
      html += alphabet[rest % alphabet.size()];
    }
    html += "\">'>";
    AttributeReader attributes = AttributeReader::of_tag(html, 0);
    while (attributes.next()) continue;
    const std::size_t expected = std::min(attributes.position() + 1, html.size());
    if (Tokenizer(html).next().span.end != expected) FAIL(html);
  }
}

}  // namespace
}  // namespace verbatim::markup
