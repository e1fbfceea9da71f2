// The tokens of RTF, and the characters that they stand for (RTF 1.9.1).
#include "markup/utf8.hpp"
#include "package/rtf_reader.hpp"
#include "support/cases.hpp"
#include "support/plugin_host.hpp"

namespace verbatim::office::testing {
namespace {

namespace syntax = package::rtf;
using test::add_to;
using test::outcomes_of;

std::string spelled(const syntax::Token& token) {
  const std::string bytes(token.bytes);
  const std::string number = token.number ? std::to_string(*token.number) : "";
  switch (token.kind) {
    case syntax::Token::word:
      return '\\' + bytes + number;
    case syntax::Token::symbol:
      return "symbol " + number;
    case syntax::Token::byte:
      return "byte " + number;
    case syntax::Token::binary:
      return "data " + bytes;
    case syntax::Token::text:
      return '"' + bytes + '"';
    default:
      return token.kind == syntax::Token::open ? "{" : "}";
  }
}

std::string rtf_tokens(std::string_view source) {
  std::string list;
  syntax::Tokenizer tokens(source, /*is_utf8=*/false);
  for (; tokens.peek().kind != syntax::Token::end; tokens.advance()) {
    add_to(list, spelled(tokens.peek()));
  }
  return list;
}

TEST_CASE("a control word ends at its first other character, and takes one space with it") {
  outcomes_of(rtf_tokens)
      .are({
          {R"({\b kelp\b0  bed})", R"({|\b|"kelp"|\b0|" bed"|})"},
          {R"(\li-720x\tab-x\par.)", R"(\li-720|"x"|\tab|"-x"|\par|".")"},
          {R"(\~ a\*)", R"(symbol 126|" a"|symbol 42)"},
          {R"(\'e4b\{\\)", R"(byte 228|"b"|byte 123|byte 92)"},
          {"ke\r\nlp", R"("ke"|"lp")"},
          {R"(\bin3 }\{a})", R"(data }\{|"a"|})"},
      });
}

// All the characters of a document whose header goes on with `rest`.
std::string rtf_characters(std::string_view rest) {
  const std::string source = R"({\rtf1\ansi)" + std::string(rest) + '}';
  syntax::Reader reader(source, /*is_utf8=*/false, test::ample_limits);
  std::string text;
  while (const syntax::Event* event = reader.next()) {
    if (event->kind == syntax::Event::text) text += event->bytes;
    if (event->kind == syntax::Event::character) text += markup::Utf8Character(event->code).view();
  }
  return text;
}

TEST_CASE("a byte is in the code page of its font, or else in that of the document") {
  const std::string fonts =
      R"({\fonttbl{\f0\fcharset0 A;}{\f1\fcharset204 B;}{\f2\fcharset128 C;}})";
  outcomes_of(rtf_characters)
      .are({
          {R"( Geb\'fchr \'80)", "Gebühr €"},
          {R"(\ansicpg1253 \'e1)", "α"},
          {fonts + R"(\f0\'e4{\f1\'e4}\'e4)", "äдä"},
          {R"(\deff1)" + fonts + R"(\'e4\f0\'e4\plain\'e4)", "дäд"},
          {fonts + R"(\f2\'8a\'43\'8aC)", "海海"},
      });
}

TEST_CASE("a Unicode character replaces as many characters after it as its group says") {
  outcomes_of(rtf_characters)
      .are({
          {R"(\u8364?5)", "€5"},
          {R"(\u8364\'805)", "€5"},
          {R"(\uc0\u8364 5)", "€5"},
          {R"({\uc3\u8364 EUR5}\u8364?6)", "€5€6"},
          {R"({\uc3\u8364 E}5)", "€5"},
          {R"(\u-1279?)", "\uFB01"},
          {R"(\u-10179?\u-9185?)", "🐟"},
          {R"({\upr{EUR}{\*\ud{\u8364?}}}5)", "€5"},
      });
}

}  // namespace
}  // namespace verbatim::office::testing
