#include <doctest/doctest.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <array>

#include "support/random.hpp"
#include "support/run_script.hpp"
#include "support/scattered_runs.hpp"
#include "text/characters.hpp"
#include "text/offset_index.hpp"
#include "text/plain_scan.hpp"
#include "text/text_builder.hpp"

namespace verbatim::test {
namespace {

using namespace std::string_view_literals;

TEST_CASE("recoded text is the same as a replacement for each of its characters") {
  constexpr std::uint64_t part = VERBATIM_PART_START(1);
  const auto built = [](const std::vector<verbatim_run>& runs) {
    AddressSpace space("", true);
    space.set(1, {part, 100, {}, false});
    TextBuilder builder(space, WithMap::yes, Sequence::reading);
    builder.add(runs.data(), runs.size());
    return std::move(builder).finish();
  };
  for (const std::string_view text : {"The fee: 35", " a  Gebühr\tx\x01y€5 ", "e\u0301te 東京"}) {
    std::vector<verbatim_run> each;
    for (std::size_t at = 0; at < text.size(); at += each.back().text_size) {
      const std::uint64_t start = part + 2 * each.size();
      const auto size = static_cast<std::uint32_t>(character_at(text, at).size);
      each.push_back({{start, start + 2}, &text[at], size, VERBATIM_RUN_REPLACEMENT});
    }
    const auto size = static_cast<std::uint32_t>(text.size());
    const CanonicalText whole =
        built({{{part, part + 2 * each.size()}, text.data(), size, VERBATIM_RUN_RECODED}});
    CHECK(whole.text == built(each).text);
    for (std::size_t at = 0; at < whole.text.size(); at += character_at(whole.text, at).size) {
      const Slice one{at, at + character_at(whole.text, at).size};
      if (whole.text[at] != ' ') CHECK(whole.map.pieces_of(one) == built(each).map.pieces_of(one));
    }
  }
  CHECK_THROWS_AS(built({{{part, part + 3}, "ab", 2, VERBATIM_RUN_RECODED}}), ContractFault);
  CHECK_THROWS_AS(built({{{part, part + 1}, "a\x80", 2, VERBATIM_RUN_RECODED}}), ContractFault);
}

TEST_CASE("canonical text keeps its invariants, however runs are cut and batched") {
  constexpr auto pieces = std::to_array<std::string_view>(
      {"a",       "e",      "word",   "two words", "a long stretch of words that fills vectors",
       " ",       " ",      "  ",     "\n",        "\r",
       "\r\n",    "\t",     "\f",     "\x01",      "\x7F",
       "\u00A0",  "\u00AD", "\uFEFF", "\u2028",    "\u0301",
       "\u0323",  "\u0344", "\u212B", "\u1100",    "\u1161",
       "\u11A8",  "é",      "東",     "🦀",        "0",
       "1",       "2",      "3",      "4",         "5",
       "6",       "7",      "8",      "8",         "9",
       "{",       "}",      "{&}",    "{ }",       "{\n}",
       "{\u0301}"});
  Random random(1);
  for (int round = 0; round < 20'000; ++round) {
    const std::string script = random.join(pieces, 24);
    CAPTURE(script);
    REQUIRE_NOTHROW(check_run_script(script));
  }
}

TEST_CASE("runs in parts, in any order and with bytes used twice, keep the invariants") {
  Random random(2);
  for (int round = 0; round < 20'000; ++round) {
    std::string choices(3 * random.below(16), 0);
    for (char& choice : choices) choice = static_cast<char>(random.below(256));
    CAPTURE(round);
    REQUIRE_NOTHROW(check_scattered_runs(choices));
  }
}

TEST_CASE("normalization agrees with ICU, also on long runs of marks") {
  constexpr auto pieces = std::to_array<std::string_view>(
      {"a", "o", "\u0301", "\u0323", "\u0328", "\u0344", "\u0F73", "\u212B", "\u1100", "\u1161",
       "\u11A8", "\uAC00", "\u0CC6", "\u0CC2", "\u0CD5", "か", "\u3099", "\U0001D15E",
       "\u0301\u0323\u0301\u0323\u0301\u0323\u0301\u0323\u0301\u0323\u0301\u0323\u0301\u0323"});
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
  Random random(2);
  for (int round = 0; round < 5'000; ++round) {
    const std::string text = random.join(pieces, 16);
    std::string expected;
    nfc->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(expected);
    REQUIRE(canonical_form(text) == expected);
  }
}

TEST_CASE("the character classes agree with ICU") {
  std::vector<char32_t> wrong;
  for (char32_t code = 0; code <= 0x10FFFF; ++code) {
    const auto c = static_cast<UChar32>(code);
    const bool is_normal =
        u_getCombiningClass(c) == 0 && u_getIntPropertyValue(c, UCHAR_NFC_QUICK_CHECK) == 1;
    if (is_white_space(code) != (u_isUWhiteSpace(c) != 0) ||
        (is_surely_normal(code) && !is_normal)) {
      wrong.push_back(code);
    }
  }
  CHECK(wrong.size() == 0U);
}

TEST_CASE("a run that breaks the contract is refused") {
  const auto add = [](std::initializer_list<verbatim_run> runs) {
    TextBuilder(AddressSpace("caf\xC3\xA9", true), WithMap::yes).add(runs.begin(), runs.size());
  };
  CHECK_NOTHROW(add({{{0, 5}}}));
  CHECK_THROWS_AS(add({{{0, 6}}}), ContractFault);
  CHECK_THROWS_AS(add({{{3, 2}}}), ContractFault);
  CHECK_THROWS_AS(add({{{0, 4}}}), ContractFault);
  CHECK_THROWS_AS(add({{{0, 2}}, {{1, 3}}}), ContractFault);
  CHECK_THROWS_AS(add({{{0, 1}, "\xFF", 1, VERBATIM_RUN_REPLACEMENT}}), ContractFault);
  CHECK_THROWS_AS(add({{{1, 1}, "x", 1, VERBATIM_RUN_REPLACEMENT}}), ContractFault);
  CHECK_THROWS_AS(add({{{0, 1}, nullptr, 0, 99}}), ContractFault);
}

TEST_CASE("every form of the UTF-8 check agrees with the portable one") {
  constexpr auto valid =
      std::to_array<std::string_view>({"a", "plain ASCII of some length", "é", "\u0800", "\uD7FF",
                                       "\uE000", "\U00010000", "\U0010FFFF"});
  constexpr std::string_view edges =
      "\x00\x7F\x80\x8F\x90\x9F\xA0\xBF\xC0\xC1\xC2\xDF\xE0\xED\xEF\xF0\xF4\xF5\xFF"sv;
  Random random(3);
  std::array<int, 2> verdicts{};
  for (int round = 0; round < 100'000; ++round) {
    std::string bytes = random.join(valid, 14);
    for (std::size_t faults = random.below(3); faults > 0 && !bytes.empty(); --faults) {
      bytes[random.below(bytes.size())] = edges[random.below(edges.size())];
    }
    bytes.resize(bytes.size() - std::min(bytes.size(), random.below(8) / 7));
    const bool expected = text_kernels().front()(bytes);
    ++verdicts[expected ? 1 : 0];
    for (const TextKernel kernel : text_kernels()) REQUIRE(kernel(bytes) == expected);
  }
  CHECK(std::min(verdicts[0], verdicts[1]) > 20'000);
}

TEST_CASE("the portable UTF-8 check refuses what the standard does") {
  for (const std::string_view bytes :
       {"\xC0\x80"sv, "\xE0\x9F\xBF"sv, "\xED\xA0\x80"sv, "\x80"sv, "\xF0\x8F\xBF\xBF"sv,
        "\xF4\x90\x80\x80"sv, "\xE2\x82"sv, "\0"sv}) {
    CHECK_FALSE(text_kernels().front()(bytes));
  }
}

TEST_CASE("the vector scans of text agree with the portable ones") {
  constexpr auto pieces = std::to_array<std::string_view>(
      {"a", "words and more words", " ", "        ", "\n", "\r", "\t", "\x7F", "\x1F", "é", "~"});
  Random random(4);
  for (int round = 0; round < 50'000; ++round) {
    const std::string text = random.join(pieces, 12);
    const std::size_t end = random.below(text.size() + 1);
    const std::size_t from = random.below(end + 1);
    REQUIRE(end_of_words(text, from, end) == portable::end_of_words(text, from, end));
    REQUIRE(end_of_code(text, from, end) == portable::end_of_code(text, from, end));
    REQUIRE(end_of_blanks(text, from, end) == portable::end_of_blanks(text, from, end));
  }
}

TEST_CASE("offsets convert both ways in each unit") {
  std::string text;
  for (int i = 0; i < 100; ++i) text += "aé東🦀";
  const OffsetIndex points(text, OffsetUnit::codepoint);
  const OffsetIndex utf16(text, OffsetUnit::utf16);
  for (std::size_t i = 0; i < 100; ++i) {
    CHECK(points.offset_of(10 * i + 6) == 4 * i + 3);
    CHECK(points.byte_at(4 * i + 3) == 10 * i + 6);
    CHECK(utf16.offset_of(10 * i + 10) == 5 * i + 5);
    CHECK(utf16.byte_at(5 * i + 5) == 10 * i + 10);
    CHECK_FALSE(utf16.byte_at(5 * i + 4));
  }
  CHECK_FALSE(points.byte_at(401));
}

TEST_CASE("offsets are right around a character that lies anywhere in a long text of ASCII") {
  for (std::size_t before = 0; before < 300; ++before) {
    const std::string text = std::string(before, 'a') + "🦀" + std::string(300, 'b');
    const OffsetIndex points(text, OffsetUnit::codepoint);
    const OffsetIndex utf16(text, OffsetUnit::utf16);
    CHECK(points.offset_of(before) == before);
    CHECK(utf16.offset_of(before) == before);
    for (const std::size_t after : {0, 1, 130, 300}) {
      CHECK(points.offset_of(before + 4 + after) == before + 1 + after);
      CHECK(utf16.offset_of(before + 4 + after) == before + 2 + after);
    }
  }
}

}  // namespace
}  // namespace verbatim::test
