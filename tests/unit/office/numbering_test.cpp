// The numbers of lists, which a file does not store: ECMA-376 17.9 and 17.18.59, and ODF 1.3, 16.
#include "office/docx/numbering.hpp"

#include "made_up_package.hpp"
#include "office/flow/numerals.hpp"
#include "office/odf/lists.hpp"
#include "office/odf/names.hpp"
#include "office/ooxml/names.hpp"
#include "office/slide/auto_numbers.hpp"
#include "support/cases.hpp"

namespace verbatim::office::testing {
namespace {

using test::add_to;
using test::outcomes_of;

std::string numerals_in(std::string_view format, std::initializer_list<std::int64_t> numbers) {
  std::string list;
  for (const std::int64_t number : numbers) add_to(list, numeral(number, format));
  return list;
}

TEST_CASE("a number is written in the numerals of its format") {
  CHECK(numerals_in("decimalZero", {1, 10, 100}) == "01|10|100");
  CHECK(numerals_in("0001, 0002, 0003, ...", {7, 12345}) == "0007|12345");
  CHECK(numerals_in("upperRoman", {4, 49, 1994}) == "IV|XLIX|MCMXCIV");
  CHECK(numerals_in("lowerLetter", {1, 26, 27, 28, 53}) == "a|z|aa|bb|aaa");
  CHECK(numerals_in("chicago", {1, 4, 5}) == "*|§|**");
  CHECK(numerals_in("ordinal", {1, 2, 3, 11, 21, 112}) == "1st|2nd|3rd|11th|21st|112th");
  CHECK(numerals_in("cardinalText", {13, 42, 105}) == "Thirteen|Forty-two|One hundred five");
  CHECK(numerals_in("ordinalText", {12, 20, 21}) == "Twelfth|Twentieth|Twenty-first");
  CHECK(numerals_in("japaneseCounting", {10, 12, 101}) == "十|十二|百一");
  CHECK(numerals_in("chineseCountingThousand", {12, 101, 110}) == "十二|一百零一|一百一十");
  CHECK(numerals_in("hebrew1", {11, 15, 16}) == "יא|טו|טז");
  CHECK(numerals_in("thaiNumbers", {10}) == "๑๐");
}

TEST_CASE("a number that its format cannot write is in decimal digits") {
  CHECK(numerals_in("decimalEnclosedCircle", {20, 21}) == "⑳|21");
  CHECK(numerals_in("lowerRoman", {0, -1}) == "0|-1");
  CHECK(numerals_in("noSuchFormat", {3}) == "3");
}

std::string word_level(int depth, const std::string& format, const std::string& pattern,
                       const std::string& more = "") {
  return "<w:lvl w:ilvl='" + std::to_string(depth) + "'><w:start w:val='1'/><w:numFmt w:val='" +
         format + "'/><w:lvlText w:val='" + pattern + "'/>" + more + "</w:lvl>";
}

// Lists 1 and 2 share the levels, and the second has the overrides. `paragraphs` has a digit for
// each that is at that depth of the first list, and a letter from "a" on for those of the second.
std::string word_labels(const std::string& levels, std::string_view paragraphs,
                        const std::string& overrides = "") {
  const std::string shared = "<w:abstractNumId w:val='5'/>";
  const MadeUpXml xml("<w:abstractNum w:abstractNumId='5'>" + levels + "</w:abstractNum>" +
                          "<w:num w:numId='1'>" + shared + "</w:num><w:num w:numId='2'>" + shared +
                          overrides + "</w:num>",
                      ooxml::names);
  const docx::Colours colours({}, {});
  docx::Styles styles({}, colours);
  docx::Numbering numbering(xml.root(), styles, colours);
  std::string list;
  for (const char sign : paragraphs) {
    const bool is_of_second = sign >= 'a';
    Paragraph paragraph;
    numbering.count({.list = is_of_second ? 2 : 1,
                     .level = sign - (is_of_second ? 'a' : '0'),
                     .is_english = true},
                    paragraph);
    add_to(list, paragraph.label.empty() ? "-" : paragraph.label, " ");
  }
  return list;
}

TEST_CASE("a level of Word starts again after any level above it, unless it says otherwise") {
  const std::string upper =
      word_level(0, "decimal", "%1.") + word_level(1, "lowerLetter", "%1(%2)");
  const auto third = [&](const std::string& more) {
    return upper + word_level(2, "lowerRoman", "%3)", more);
  };
  CHECK(word_labels(third(""), "012212012") == "1. 1(a) i) ii) 1(b) i) 2. 2(a) i)");
  CHECK(word_labels(third("<w:lvlRestart w:val='1'/>"), "01212012") ==
        "1. 1(a) i) 1(b) ii) 2. 2(a) i)");
  CHECK(word_labels(third("<w:lvlRestart w:val='0'/>"), "012012") == "1. 1(a) i) 2. 2(a) ii)");
  CHECK(word_labels(upper, "10") == "1(a) 2.");
}

TEST_CASE("a legal level has all its numbers in digits, and a bullet has no label") {
  const std::string first = word_level(0, "upperRoman", "%1");
  CHECK(word_labels(first + word_level(1, "lowerLetter", "%1.%2"), "01") == "I I.a");
  CHECK(word_labels(first + word_level(1, "lowerLetter", "%1.%2", "<w:isLgl/>"), "01") == "I 1.1");
  CHECK(word_labels(first + word_level(1, "bullet", "o"), "010") == "I - II");
}

TEST_CASE("lists of one definition count on from each other, unless one has a start of its own") {
  const std::string level = word_level(0, "decimal", "%1.");
  const auto changed = [](const std::string& change) {
    return "<w:lvlOverride w:ilvl='0'>" + change + "</w:lvlOverride>";
  };
  CHECK(word_labels(level, "00a0") == "1. 2. 3. 4.");
  CHECK(word_labels(level, "00aa", changed("<w:startOverride w:val='7'/>")) == "1. 2. 7. 8.");
  CHECK(word_labels(level, "0a", changed(word_level(0, "upperLetter", "%1)"))) == "1. B)");
}

// The first level is "1", "2", and so on. `depths` has a digit for each paragraph.
std::string odf_labels(std::string_view second_level, std::string_view depths) {
  const MadeUpXml style(
      "<text:list-level-style-number text:level='1' style:num-format='1'/>"
      "<text:list-level-style-number text:level='2' " +
          std::string(second_level) + "/>",
      odf::names);
  odf::Counter counter;
  std::string list;
  for (const char depth : depths) {
    Paragraph paragraph;
    counter.count(style.root(), depth - '0', std::nullopt, paragraph);
    add_to(list, paragraph.label, " ");
  }
  return list;
}

TEST_CASE("a level of OpenDocument has its prefix, its suffix, and as many levels as it displays") {
  outcomes_of(odf_labels)
      .are({
          {"style:num-format='i' style:num-prefix='(' style:num-suffix=')'", "01101",
           "1 (i) (ii) 2 (i)"},
          {"style:num-format='A' text:display-levels='2'", "0101", "1 1.A 2 2.A"},
          {"style:num-format='a' text:start-value='27'", "011", "1 aa ab"},
          {"style:num-format='a' text:start-value='27' style:num-letter-sync='true'", "011",
           "1 aa bb"},
          {"style:num-format='' style:num-suffix='§'", "01", "1 §"},
      });
}

TEST_CASE("the numbers of a slide go on until a paragraph of their level counts otherwise") {
  slide::AutoNumbers numbers;
  const auto next = [&](int level, const slide::Numbering& numbering) {
    Paragraph paragraph;
    numbers.number(paragraph, level, numbering, {});
    return paragraph.label;
  };
  CHECK(next(0, {"arabicPeriod"}) == "1.");
  CHECK(next(1, {"alphaLcParenR"}) == "a)");
  numbers.pass(1);
  CHECK(next(1, {"alphaLcParenR"}) == "a)");
  CHECK(next(0, {"arabicPeriod"}) == "2.");
  CHECK(next(0, {"romanUcParenBoth", 4}) == "(IV)");
  CHECK(next(0, {"arabicPeriod"}) == "1.");
}

}  // namespace
}  // namespace verbatim::office::testing
