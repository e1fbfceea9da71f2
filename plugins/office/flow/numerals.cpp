#include "office/flow/numerals.hpp"

#include <array>

#include "markup/ascii.hpp"
#include "markup/numerals.hpp"
#include "markup/utf8.hpp"

namespace verbatim::office {
namespace {

using markup::roman;
using markup::Utf8Character;

// After its last sign, a series starts again with each sign doubled, starts again as it is, or
// ends.
enum class Then { doubles, repeats, ends };

struct Series {
  std::string_view format;
  std::u32string_view signs;
  Then then;
};

constexpr auto all_series = std::to_array<Series>({
    {"lowerLetter", U"abcdefghijklmnopqrstuvwxyz", Then::doubles},
    {"upperLetter", U"ABCDEFGHIJKLMNOPQRSTUVWXYZ", Then::doubles},
    {"russianLower", U"абвгдежзиклмнопрстуфхцчшщыэюя", Then::doubles},
    {"russianUpper", U"АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ", Then::doubles},
    {"chicago", U"*†‡§", Then::doubles},
    {"decimalEnclosedCircle", U"①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳", Then::ends},
    {"decimalEnclosedCircleChinese", U"①②③④⑤⑥⑦⑧⑨⑩", Then::ends},
    {"ideographTraditional", U"甲乙丙丁戊己庚辛壬癸", Then::ends},
    {"ideographZodiac", U"子丑寅卯辰巳午未申酉戌亥", Then::ends},
    {"hebrew1", U"אבגדהוזחטי", Then::ends},
    {"hebrew2", U"אבגדהוזחטיכלמנסעפצקרשת", Then::ends},
    {"arabicAlpha", U"أبتثجحخدذرزسشصضطظعغفقكلمنهوي", Then::doubles},
    {"arabicAbjad", U"أبجدهوزحطيكلمنسعفصقرشتثخذضظغ", Then::doubles},
    {"ganada", U"가나다라마바사아자차카타파하", Then::repeats},
    {"chosung", U"ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ", Then::repeats},
    {"aiueoFullWidth",
     U"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲ"
     U"ン",
     Then::repeats},
});

constexpr std::u32string_view ideographs = U"〇一二三四五六七八九";

constexpr auto all_digits = std::to_array<std::pair<std::string_view, std::u32string_view>>({
    {"decimalFullWidth", U"０１２３４５６７８９"},
    {"ideographDigital", ideographs},
    {"hindiNumbers", U"०१२३४५६७८९"},
    {"thaiNumbers", U"๐๑๒๓๔๕๖๗๘๙"},
});

std::string in_series(const Series& series, std::size_t number) {
  const std::size_t round = (number - 1) / series.signs.size();
  if (round > 0 && series.then == Then::ends) return std::to_string(number);
  const Utf8Character sign(series.signs[(number - 1) % series.signs.size()]);
  std::string text(sign.view());
  for (std::size_t left = series.then == Then::doubles ? round : 0; left > 0; --left) {
    text += sign.view();
  }
  return text;
}

// From 1 to 99, which Chinese and Japanese write alike.
std::string counted_in_ideographs(std::size_t number) {
  std::string text;
  if (number >= 20) text += Utf8Character(ideographs[number / 10]).view();
  if (number >= 10) text += "十";
  if (number % 10 != 0) text += Utf8Character(ideographs[number % 10]).view();
  return text;
}

// From 1 to 99.
std::string in_english(std::size_t number, bool is_ordinal) {
  constexpr auto small = std::to_array({"",        "one",     "two",       "three",    "four",
                                        "five",    "six",     "seven",     "eight",    "nine",
                                        "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"});
  constexpr auto ordinals =
      std::to_array({"", "first", "second", "third", "fourth", "fifth", "sixth", "seventh",
                     "eighth", "ninth", "tenth", "eleventh", "twelfth"});
  constexpr auto tens =
      std::to_array({"", "", "twent", "thirt", "fort", "fift", "sixt", "sevent", "eight", "ninet"});
  std::string text;
  if (number >= small.size()) {
    text = tens[number / 10];
    number %= 10;
    text += number != 0 ? "y-" : is_ordinal ? "ieth" : "y";
  }
  if (is_ordinal && number < ordinals.size()) {
    text += ordinals[number];
  } else {
    text.append(small[number]).append(is_ordinal ? "th" : "");
  }
  text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

const char* ordinal_ending(std::int64_t number) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  return number % 100 / 10 == 1 || number % 10 > 3 ? "th" : endings[number % 10];
}

}  // namespace

std::string numeral(std::int64_t number, std::string_view format) {
  std::string digits = std::to_string(number);
  if (format == "none") return {};
  if (format == "decimalZero" && digits.size() == 1) return '0' + digits;
  if (format == "decimal" || number < 1 || number > markup::largest_roman) return digits;

  if (format == "upperRoman") return roman(number);
  if (format == "lowerRoman") return markup::to_lower(roman(number));
  if (format == "ordinal") return digits + ordinal_ending(number);
  if (format == "numberInDash") return "- " + digits + " -";
  if (number < 100) {
    if (format.ends_with("alText")) return in_english(number, format == "ordinalText");
    if (format.find("eseCounting") != format.npos) return counted_in_ideographs(number);
  }
  for (const Series& series : all_series) {
    if (series.format == format) return in_series(series, number);
  }
  for (const auto& [name, signs] : all_digits) {
    if (name != format) continue;
    std::string text;
    for (const char digit : digits) text += Utf8Character(signs[digit - '0']).view();
    return text;
  }
  return digits;
}

}  // namespace verbatim::office
