// Tokens and objects, by ISO 32000-1, 7.2, 7.3 and 7.9.
#include <array>
#include <sstream>

#include "made_up_file.hpp"
#include "pdf/file/value.hpp"
#include "pdf/tokenizer.hpp"
#include "support/cases.hpp"
#include "support/random.hpp"

namespace verbatim::pdf::testing {
namespace {

using namespace std::literals;
using test::add_to;
using test::outcomes_of;

std::string decimal(double number) {
  std::ostringstream text;
  text << number;
  return text.str();
}

// With its escapes undone.
std::string meaning_of(const Token& token) {
  if (token.kind == Token::Kind::number) return decimal(token.number);
  if (token.kind == Token::Kind::name) return '/' + name_value(token);
  if (token.kind == Token::Kind::broken) return "broken";
  return token.is_string() ? '(' + string_value(token) + ')' : std::string(token.bytes);
}

std::string rest_of(Tokenizer tokens) {
  std::string list;
  for (Token token = tokens.next(); token.kind != Token::Kind::end; token = tokens.next()) {
    add_to(list, meaning_of(token));
  }
  return list;
}

std::string tokens_of(std::string_view bytes) { return rest_of(Tokenizer(bytes)); }

TEST_CASE("white space, delimiters and comments divide tokens") {
  outcomes_of(tokens_of).are({
      {"a\0b\tc\nd\fe\rf g"sv, "a|b|c|d|e|f|g"},
      {"/F1 9 Tf[(a)-2<62>]TJ<</K/V>>BDC", "/F1|9|Tf|[|(a)|-2|(b)|]|TJ|<<|/K|/V|>>|BDC"},
      {"abc% comment ( /%) blah\r123", "abc|123"},
      {"T* ' \" d0", "T*|'|\"|d0"},
  });
}

TEST_CASE("a number has a sign and a point anywhere, and no exponent") {
  outcomes_of(tokens_of).are({
      {"123 +17 -98 0 007", "123|17|-98|0|7"},
      {"34.5 -3.62 +123.6 4. -.002 0.0", "34.5|-3.62|123.6|4|-0.002|0"},
      {"6.02E23", "6.02|E23"},
      {"0.33333333333333333333333333 Tc", "0.333333|Tc"},
  });
}

TEST_CASE("a literal string has balanced parentheses, escapes, and one kind of line end") {
  outcomes_of(tokens_of).are({
      {"(a (b) 100% c)()", "(a (b) 100% c)|()"},
      {R"((\n\r\t\b\f\(\\))", "(\n\r\t\b\f(\\)"},
      {R"((\q))", "(q)"},
      {R"((\053\53\0053\501))", "(++\0053A)"},
      {"(a\\\nb\\\r\nc\\\rd)", "(abcd)"},
      {"(a\rb\r\nc\nd)", "(a\nb\nc\nd)"},
  });
}

TEST_CASE("a hexadecimal string ignores white space, and a missing last digit is 0") {
  outcomes_of(tokens_of).are({
      {"<4b 65\n6C7 0>", "(Kelp)"},
      {"<901FA>", "(\x90\x1F\xA0)"},
      {"<>", "()"},
  });
}

TEST_CASE("a name may have any byte as two hexadecimal digits") {
  outcomes_of(tokens_of).are({
      {"/A;Name_With-Various***Characters? /1.2", "/A;Name_With-Various***Characters?|/1.2"},
      {"/Lime#20Green /A#42 /The_Key_of_F#23_Minor", "/Lime Green|/AB|/The_Key_of_F#_Minor"},
      {"/ /a", "/|/a"},
  });
}

TEST_CASE("a string that is not closed costs only its line, or its operand") {
  outcomes_of(tokens_of).are({
      {"(lost\n/F 9 Tf", "broken|/F|9|Tf"},
      {"(lost Tj (kept) Tj", "broken|Tj|(kept)|Tj"},
      {"<6c6f Tj <6b> Tj", "broken|Tj|(k)|Tj"},
  });
}

TEST_CASE("each byte of a string knows where it is written") {
  const auto places = [](std::string_view bytes) {
    const Token token = Tokenizer(bytes).next();
    std::string list;
    StringReader reader(token);
    for (StringReader::Byte byte{}; reader.next(byte);) {
      add_to(list, token.bytes.substr(byte.start, byte.end - byte.start));
    }
    return list;
  };
  outcomes_of(places).are({
      {R"((a\101\)b))", R"(a|\101|\)|b)"},
      {"(a\\\nb)", "a|b"},
      {"<41 4 2>", "41|4 2"},
  });
}

TEST_CASE("an inline image ends at an EI that stands alone, after the bytes that it must have") {
  const auto after_image = [](std::string_view bytes) {
    constexpr std::size_t least = 6;
    Tokenizer tokens(bytes);
    tokens.next();
    return tokens.skip_image(least) ? rest_of(tokens) : "no end";
  };
  outcomes_of(after_image)
      .are({
          {"ID (((((( EI Q", "Q"},
          {"ID a EI b EI Q", "Q"},
          {"ID abcdefgEI x EIx EI Q", "Q"},
          {"ID abcdefg EI \xFF\xFE EI Q", "Q"},
          {"ID abcdefg", "no end"},
      });
}

// Of one that holds no others. Those that do are only counted.
std::string shallow(const Value& value) {
  switch (value.kind) {
    case Value::Kind::boolean:
      return value.number != 0 ? "true" : "false";
    case Value::Kind::number:
      return decimal(value.number);
    case Value::Kind::name:
      return '/' + std::string(value.bytes());
    case Value::Kind::reference:
      return "object " + std::to_string(value.size);
    case Value::Kind::array:
    case Value::Kind::dictionary:
      return std::to_string(value.size) + " within";
    default:
      return value.kind == Value::Kind::null ? "null" : std::string(value.bytes());
  }
}

std::string items_of(std::string_view bytes) {
  ValueParser parser(test::ample_limits.inflated_bytes);
  Tokenizer tokens(bytes);
  const ValueParser::Result result = parser.parse(tokens);
  std::string list;
  for (const Value& item : result.value->items()) add_to(list, shallow(item));
  return result.is_malformed ? list + " (malformed)" : list;
}

TEST_CASE("arrays and dictionaries nest, and two numbers before an R are a reference") {
  outcomes_of(items_of).are({
      {"[549 3.14 false (Ralph) /Some#4Eame null]", "549|3.14|false|Ralph|/SomeName|null"},
      {"[1 2 0 R 3 4]", "1|object 2|3|4"},
      {"[[1 2 [3]] <</A 1>> []]", "3 within|2 within|0 within"},
      {"<</A 12 0 R/B/C>>", "/A|object 12|/B|/C"},
  });
}

TEST_CASE("an object with bad syntax is read without the part that is wrong") {
  outcomes_of(items_of).are({
      {"<</A 1 2 /B 3>>", "/A|1|/B|3 (malformed)"},
      {"<</A 1 /B>>", "/A|1 (malformed)"},
      {"[1 >> 2]", "1|2 (malformed)"},
      {"<</A [1 2 endobj 3 0 obj", "/A|2 within (malformed)"},
  });
}

TEST_CASE("a key is found in a dictionary of any size, and the later of two counts") {
  for (const int size : {3, 300}) {
    std::string entries = "/K1 -1";
    for (int key = size; key > 0; --key) {
      entries += " /K" + std::to_string(key) + ' ' + std::to_string(key);
    }
    MadeUpFile made("<<" + entries + ">>");
    for (int key = 1; key <= size; ++key) {
      CHECK(made.subject()['K' + std::to_string(key)].integer() == key);
    }
    CHECK(made.subject()["K"].is_null());
  }
}

TEST_CASE("any bytes are read to their end, and no token lies outside them") {
  constexpr auto pieces = std::to_array<std::string_view>(
      {"(", ")", "<", ">", "<<", ">>", "[", "]", "/", "\\", "%", "#4", "\n", " ", "-.", "1", "R"});
  test::Random random(4);
  for (int round = 0; round < 1000; ++round) {
    const std::string bytes = random.join(pieces, 20);
    INFO(bytes);
    Tokenizer tokens(bytes);
    const char* done = bytes.data();
    for (Token token = tokens.next(); token.kind != Token::Kind::end; token = tokens.next()) {
      const char* const reached = tokens.rest().data();
      const bool lies_between =
          token.bytes.data() >= done && token.bytes.data() + token.bytes.size() <= reached;
      REQUIRE((reached > done && lies_between));
      done = reached;
    }
    CHECK(tokens.rest().empty());
  }
}

TEST_CASE("a text string is in PDFDocEncoding, unless it has a byte order mark") {
  const auto text_of = [](std::string_view string) { return MadeUpFile(string).subject().text(); };
  outcomes_of(text_of).are({
      {R"((caf\351 \200\204\222\240\030))", "café •—™€˘"},
      {"<FEFF 004B 00E9 D83D DC1F>", "Ké🐟"},
      {"<EFBBBF 4B C3A9>", "Ké"},
      {"<FEFF 001B 656E 5553 001B 004B>", "K"},
  });
}

}  // namespace
}  // namespace verbatim::pdf::testing
