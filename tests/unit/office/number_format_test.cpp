// Each case was also shown by LibreOffice 7.4. A comment gives what that shows, where it differs.
// Those cases follow ECMA-376 18.8.31 and Excel, or else the rules in number_format.cpp.
#include "office/sheet/number_format.hpp"

#include <doctest/doctest.h>

#include "office/sheet/built_in_formats.hpp"

namespace verbatim::office {
namespace {

struct Case {
  std::string code;
  double value;
  std::string shown;
};

void check(std::initializer_list<Case> cases, Epoch epoch = Epoch::of_1900) {
  for (const Case& one : cases) {
    INFO(one.code, " of ", one.value);
    CHECK(NumberFormat(one.code).show(one.value, epoch) == one.shown);
  }
}

TEST_CASE("General has up to fifteen digits") {
  check({
      {"General", 0, "0"},
      {"General", -12.5, "-12.5"},
      {"General", 0.30000000000000004, "0.3"},
      {"General", 0.0015, "0.0015"},
      {"General", 1.5e-12, "1.5E-12"},
      {"General", 1.25e25, "1.25E+25"},  // 1.25E+025
      {R"(General" kg")", -2.5, "-2.5 kg"},
      {"General;(General)", -2.5, "(2.5)"},
      {"@", 12.5, "12.5"},
      {R"("Mr "@)", 12.5, "12.5"},
  });
}

TEST_CASE("digits fill their places, and a half is rounded away from zero") {
  check({
      {"0", 2.5, "3"},
      {"0", -2.5, "-3"},
      {"0.00", 1.005, "1.01"},
      {"0.00", 999.995, "1000.00"},
      {"0.00", -0.001, "0.00"},
      {"00000", 501, "00501"},
      {"#.##", 0.5, ".5"},
      {"#.##", 12, "12."},  // 12
      {"#", 0, ""},
      {".00", 12.5, "12.50"},
      {"0.0#", 1.5, "1.5"},
      {"???.???", 2.8, "2.8"},
      {"0", 1234567890123456789.0, "1234567890123460000"},
  });
}

TEST_CASE("commas group digits or divide by a thousand, and a percent sign multiplies") {
  check({
      {"#,##0.00", 1250.5, "1,250.50"},
      {"#,##0", -999.5, "-1,000"},
      {"0,000", 12, "0,012"},
      {"#,", 12600, "13"},
      {R"(0.0,," M")", 2550000, "2.6 M"},
      {R"(#,##0,"K")", 1234567, "1,235K"},
      {"#,##0,.0", 1234567, "1,234.6"},  // 1234567
      {R"(0", net")", 1200, "1200, net"},
      {R"(0\,)", 1200, "1200,"},
      {"0%", 0.285, "29%"},  // 28%
      {"0.00%", -0.0123, "-1.23%"},
      {R"(0"%")", 25, "25%"},
      {R"(0.0\%)", 25, "25.0%"},
  });
}

TEST_CASE("quoted, escaped and bare literals are shown as they are") {
  check({
      {R"(00\.000\.000\/0000\-00)", 12345678000195, "12.345.678/0001-95"},
      {R"(0000"/"00)", 202324, "2023/24"},
      {R"(#,##0.00\/\h)", 12.5, "12.50/h"},
      {R"(0.0"/"\5)", 4.5, "4.5/5"},
      {R"(0"/10")", 7, "7/10"},
      {"000-00-0000", 12345678, "012-34-5678"},
      {"(000) 000-0000", 2025550143, "(202) 555-0143"},
      {R"(0" days; 0.5 h")", 3, "3 days; 0.5 h"},
      {R"(0\;0)", 12, "1;2"},
      {R"(0\"" wide")", 12, R"(12" wide)"},
      {R"("#"0)", 7, "#7"},
      {R"(0"E+"0)", 12, "1E+2"},
      {"$0.00", -5, "-$5.00"},
      {R"("n/a")", 5, "n/a"},
      {R"(##\,##\,##0)", 1234567, "12,34,567"},
      {"0.0 kg", 2.5, "2.5 kg"},  // 2.5
      {"0_);(0)", 5, "5"},
      {"0_0", 5, "5"},
      {"0*-", 5, "5"},
      {R"(_($* #,##0.00_);_($* \(#,##0.00\);_($* "-"??_);_(@_))", -1250,
       "$ (1,250.00)"},                                                       // $(1,250.00)
      {R"(_($* #,##0.00_);_($* \(#,##0.00\);_($* "-"??_);_(@_))", 0, "$ -"},  // $-
      {"[$€-407] #,##0.00", 1250.5, "€ 1,250.50"},
      {R"(#,##0\ [$CHF])", 1250, "1,250 CHF"},
      {"[$$-409]0", 5, "$5"},
      {"[$-409]0", 5, "5"},
  });
}

TEST_CASE("a section is chosen by the sign, and a negative one has its own") {
  check({
      {"#,##0;(#,##0)", -1250, "(1,250)"},
      {"#,##0;(#,##0)", 0, "0"},
      {"0;0", -7, "7"},
      {"0;0-", -7, "7-"},
      {R"(+0;-0;"nil")", 7, "+7"},
      {R"(+0;-0;"nil")", 0, "nil"},
      {"0.0;(0.0)", -0.01, "(0.0)"},
      {"0;@", -7, "-7"},
      {"0;(0);@", 0, "0"},
      {"0;-0;;@", 0, ""},
      {"0;", -7, ""},
      {";;;", 7, ""},
      {";;;", -7, ""},
      {"[Blue]0", -7, "-7"},
      {"0;[Red]-0", -7, "-7"},
      {R"(0;[Red]"▲"0)", -7, "▲7"},
      {R"(0;[Color10]0" CR")", -7, "7 CR"},
      {"0;[Red]0", -7, "-7"},  // 7
      {R"("TRUE";"TRUE";"FALSE")", 0, "FALSE"},
  });
}

TEST_CASE("a section with a condition applies only if that holds") {
  check({
      {R"([>=1000]0.0,"K")", 12, "12"},
      {R"([>=1000]0.0,"K")", 1250, "1.3K"},
      {R"([>=1000]0.0,"K")", -2.5, "-2.5"},  // 2.5
      {"[<1]0.0%", 5, "5"},
      {"[<1]0.0%", -0.5, "-50.0%"},
      {R"([>=1000000]0.0,,"M";[>=1000]0.0,"K";0)", 2500, "2.5K"},
      {R"([>=1000000]0.0,,"M";[>=1000]0.0,"K";0)", -2500, "-2500"},  // 2500
      {"[<=9999999]###-####;(###) ###-####", 5550143, "555-0143"},
      {"[<=9999999]###-####;(###) ###-####", 2025550143, "(202) 555-0143"},
      {R"([=1]"yes";[=0]"no")", 0, "no"},
      {R"([=1]"yes";[=0]"no")", 2.5, "2.5"},
      {R"([=0]"-";0.0)", -2.5, "-2.5"},  // 2.5
      {R"([<>0]0.0;"none")", 0, "none"},
      {"[<0](0);0", -5, "(5)"},
      {"[>=0]0;(0)", -5, "(5)"},
      {R"([>100]"high";0)", -5, "-5"},  // 5
      {R"([>100]"high";(0);0)", -5, "(5)"},
      {R"([>100]"high";(0);0)", 5, "5"},
      {R"([>=1000]0,"K";[<=-1000]-0,"K";0)", -5000, "-5K"},
      {R"([>=1000]0,"K";[<=-1000]-0,"K";0)", -5, "-5"},  // 5
      {"[Red][<=100]0;[Blue][>100]0", -5, "-5"},
      {"[>1]0.0;@", 0.25, "0.25"},  // 0.3
  });
}

TEST_CASE("a fraction has the nearest denominator that fits, or a fixed one") {
  check({
      {"# ?/?", 2.75, "2 3/4"},
      {"# ?/?", -0.75, "-3/4"},  // - 3/4
      {"# ?/?", 2, "2"},
      {"# ?/?", 0, "0"},
      {"# ?/?", 1.99, "2"},
      {"0 ?/?", 0.5, "0 1/2"},
      {"?/?", 2.75, "11/4"},
      {"# ??\?/???", 3.14159265, "3 16/113"},
      {R"(#\ ?/8)", 2.5, "2 4/8"},
      {"# ?\?/100", 0.07, "7/100"},
      {"# ?/10", 1.26, "1 3/10"},
      {R"(#-?/?\")", 2.5, R"(2-1/2")"},  // -5/2"
      {R"(#-?/?\")", 2, R"(2")"},        // -2/1"
      {R"(#" and "?/?)", 0.5, "1/2"},
      {"# 00/00", 2.75, "2 03/04"},
      {R"(# ?/?" km/h")", 2.5, "2 1/2 km/h"},
      {"#,##0 ?/?", 1250.5, "1,250 1/2"},
  });
}

TEST_CASE("an exponent is a multiple of the places before the point") {
  check({
      {"0.00E+00", 12345, "1.23E+04"},
      {"0.00E+00", -0.00012345, "-1.23E-04"},
      {"0.00E+00", 0, "0.00E+00"},
      {"0.00E+00", 9999, "1.00E+04"},
      {"0.0E-0", 12345, "1.2E4"},
      {"0.0e+0", 1e100, "1.0e+100"},
      {"##0.0E+0", 12345, "12.3E+3"},
      {"##0.0E+0", 0.00012, "120.0E-6"},
      {"##0.0E+0", 999999, "1.0E+6"},
      {R"(0.0E+00" m")", 1500, "1.5E+03 m"},
  });
}

TEST_CASE("a date counts days from 1900, which has a 29 February") {
  check({
      {"d-mmm-yy", 45000, "15-Mar-23"},
      {"DD.MM.YYYY", 45000, "15.03.2023"},
      {"dddd, mmmm d, yyyy", 45000, "Wednesday, March 15, 2023"},
      {"ddd mmmmm", 45000, "Wed M"},
      {"m/d/yyyy;@", 45000.9, "3/15/2023"},
      {R"(yyyy\-mm\-dd\Thh:mm:ss\Z)", 45000.75, "2023-03-15T18:00:00Z"},
      {R"(d" de "mmmm)", 45000, "15 de March"},
      {R"(yyyy"年"m"月"d"日")", 45000, "2023年3月15日"},
      {"yyyy-mm-dd", 59, "1900-02-28"},  // 1900-02-27
      {"yyyy-mm-dd", 60, "1900-02-29"},  // 1900-02-28
      {"yyyy-mm-dd", 61, "1900-03-01"},
      {"yyyy-mm-dd", 2958465, "9999-12-31"},
      {"yyyy-mm-dd", 2958466, "2958466"},  // 10000-01-01
      {"yyyy-mm-dd hh:mm", -364.25, "1898-12-30 18:00"},
      {"yyyy-mm-dd;;", 0, ""},
  });
}

TEST_CASE("a time is rounded to the second or its places, and then cut") {
  check({
      {"h:mm AM/PM", 0.5, "12:00 PM"},
      {"h:mm AM/PM", 0, "12:00 AM"},
      {"hh:mm a/p", 0.75, "06:00 p"},
      {"h:mm", 0.0010069, "0:01"},
      {"h:mm", 0.0013310, "0:01"},
      {"h:mm:ss", 0.33333333, "8:00:00"},  // 7:59:59
      {"h:mm:ss", 0.0000185, "0:00:02"},   // 0:00:01
      {"mm:ss.0", 0.00071354, "01:01.6"},
      {"ss.000", 0.0000185, "01.598"},
      {R"(h"h "m"m")", 0.0625, "1h 30m"},
      {"mm-dd hh:mm", 45000.51, "03-15 12:14"},
      {"[h]:mm", 1.5, "36:00"},
      {"[hh]:mm:ss", 0.25, "06:00:00"},
      {"[m]:ss", 0.0625, "90:00"},
      {"[s].00", 0.001, "86.40"},  // 0.001
      {"[h]:mm", -1.5, "-36:00"},
      {"h:mm", -0.25, "-6:00"},  // 18:00
      {"[h]:mm;-[h]:mm", -0.25, "-6:00"},
      {"h:mm;(h:mm)", -0.25, "(6:00)"},
      {"[<1]h:mm;d-mmm", 45000, "15-Mar"},
  });
}

TEST_CASE("the other date system counts from 1904, and has negative times") {
  check(
      {
          {"yyyy-mm-dd", 0, "1904-01-01"},
          {"ddd yyyy-mm-dd", 43538, "Wed 2023-03-15"},
          {"[h]:mm", -0.25, "-6:00"},
          {"[h]:mm;-[h]:mm", -0.25, "-6:00"},
          {"h:mm;(h:mm)", -0.25, "(6:00)"},
          {"[h]:mm;[Red]-[h]:mm", -1.5, "-36:00"},
          {"yyyy-mm-dd", -1, "-1904-01-02"},  // 1903-12-31
      },
      Epoch::of_1904);
}

TEST_CASE("a locale sets the names, the calendar and the digits of a date") {
  check({
      {"[$-409]mmmm d", 45000, "March 15"},
      {"[$-407]dddd, d. mmmm yyyy", 45000, "Mittwoch, 15. März 2023"},
      {"[$-40C]d mmm yy", 44972, "15 févr. 23"},
      {R"([$-C0A]d" de "mmmm)", 45000, "15 de marzo"},
      {"[$-415]d mmmm", 45000, "15 marca"},
      {"[$-415]mmmm", 45000, "marzec"},
      {"[$-de-AT]mmmm", 44930, "Jänner"},  // 44930
      {R"([$-F800]dddd\,\ mmmm\ dd\,\ yyyy)", 44990, "Sunday, March 5, 2023"},
      {R"([$-x-systime]h:mm:ss\ AM/PM)", 0.75, "6:00:00 PM"},  // 0.75
      {R"([$-411]ggge"年"m"月"d"日")", 45000, "令和5年3月15日"},
      {"[$-411]ge.m.d", 43585, "H31.4.30"},
      {R"([$-ja-JP-x-gannen]ggge"年")", 43586, "令和元年"},  // 43586
      {"[$-411]m/d(aaa)", 45000, "3/15(水)"},
      {"[$-404]e/m/d", 45000, "112/3/15"},
      {"[$-804]AM/PM h:mm", 0.75, "下午 6:00"},
      {R"(上午/下午h"时")", 0.25, "上午6时"},  // 0.25
      {"[$-107041E]d mmmm yyyy", 45000, "15 มีนาคม 2566"},
      {"[$-D07041E]d/m/yyyy", 45000, "๑๕/๓/๒๕๖๖"},
      {"[$-1060401]d/m/yyyy", 45000, "23/8/1444"},
      {"[$-2000401]0", 125, "١٢٥"},
  });
}

TEST_CASE("the section for text is the fourth, or the last if it has an @") {
  using Literals = std::vector<std::string>;
  CHECK(NumberFormat("0.00").around_text() == Literals{"", ""});
  CHECK(NumberFormat(";;").around_text() == Literals{"", ""});
  CHECK(NumberFormat(";;;").around_text() == Literals{""});
  CHECK(NumberFormat(R"(0;0;0;"n/a")").around_text() == Literals{"n/a"});
  CHECK(NumberFormat(R"("Mr "@)").around_text() == Literals{"Mr ", ""});
  CHECK(NumberFormat(R"(0;\[@\]@)").around_text() == Literals{"[", "]", ""});
}

TEST_CASE("a built-in id stands for the format of its edition") {
  const auto show = [](int id, double value, Edition edition = Edition::other) {
    return NumberFormat(built_in_format_code(id, edition)).show(value, Epoch::of_1900);
  };
  CHECK(show(14, 45000) == "3/15/2023");
  CHECK(show(38, -1250) == "(1,250)");
  CHECK(show(46, 1.5) == "36:00:00");
  CHECK(show(31, 45000) == "2023-03-15");
  CHECK(show(55, 0.75) == "18:00");
  CHECK(show(57, 45000, Edition::japanese) == "R5.3.15");
  CHECK(show(57, 45000, Edition::simplified_chinese) == "2023年3月");
  CHECK(show(31, 45000, Edition::korean) == "2023년 03월 15일");
  CHECK(show(55, 0.75, Edition::traditional_chinese) == "下午06時00分");
  CHECK(show(-1, 0.5) == "0.5");
  CHECK(show(163, 0.5) == "0.5");
}

TEST_CASE("any code shows any number in bounded room") {
  const auto pieces = std::to_array<std::string_view>(
      {"0", "#", "?", ".", ",",   "/", "%", "8",   "E+",    "\"",      "\\",      "_",
       ";", "[", "]", "@", "mmm", "e", "g", "[h]", "[<-1]", "[$-411]", "General", "B2"});
  for (std::size_t number = 0; number < 20'000; ++number) {
    std::string code;
    for (std::size_t rest = number * 2'654'435'761; rest > 0; rest /= pieces.size()) {
      code += pieces[rest % pieces.size()];
    }
    const double value = std::array{0.0, -0.3, 45000.7, -1e5, 1e308, 5e-324, 9e14}[number % 7];
    INFO(code, " of ", value);
    REQUIRE(NumberFormat(code).show(value, Epoch::of_1900).size() < 500);
  }
}

}  // namespace
}  // namespace verbatim::office
