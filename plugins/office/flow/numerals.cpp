#include "office/flow/numerals.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "markup/ascii.hpp"
#include "markup/numerals.hpp"
#include "markup/utf8.hpp"

namespace verbatim::office {
namespace {

using markup::roman;
using markup::Utf8Character;

// After its last sign, a series starts again with each sign doubled, starts again as it is, starts
// again after one more of that last sign, or ends.
enum class Then { doubles, repeats, follows_last, ends };

struct Series {
  std::string_view format;
  std::u32string_view signs;
  Then then;
};

constexpr std::u32string_view heavenly_stems = U"甲乙丙丁戊己庚辛壬癸";
constexpr std::u32string_view earthly_branches = U"子丑寅卯辰巳午未申酉戌亥";
constexpr std::u32string_view hebrew_letters = U"אבגדהוזחטיכלמנסעפצקרשת";

// ECMA-376 17.18.59, and a few that only a sample can name.
constexpr auto all_series = std::to_array<Series>({
    {"lowerLetter", U"abcdefghijklmnopqrstuvwxyz", Then::doubles},
    {"upperLetter", U"ABCDEFGHIJKLMNOPQRSTUVWXYZ", Then::doubles},
    {"russianLower", U"абвгдежзиклмнопрстуфхцчшщыэюя", Then::doubles},
    {"russianUpper", U"АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ", Then::doubles},
    {"serbianLower", U"абвгдђежзијклљмнњопрстћуфхцчџш", Then::doubles},
    {"serbianUpper", U"АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ", Then::doubles},
    {"lowerGreek", U"αβγδεζηθικλμνξοπρστυφχψω", Then::doubles},
    {"upperGreek", U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", Then::doubles},
    {"thaiLetters", U"กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ", Then::doubles},
    // The standard has the names of these two the wrong way round.
    {"hindiVowels", U"कखगघङचछजझञटठडढणतथदधनऩपफबभमयरऱलळऴवशषसह", Then::doubles},
    {"hindiConsonants", U"अआइईउऊऋऌऍऎएऐऑऒओऔ", Then::ends},
    {"chicago", U"*†‡§", Then::doubles},
    {"decimalEnclosedCircle", U"①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳", Then::ends},
    {"decimalEnclosedCircleChinese", U"①②③④⑤⑥⑦⑧⑨⑩", Then::ends},
    {"decimalEnclosedFullstop", U"⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑⒒⒓⒔⒕⒖⒗⒘⒙⒚⒛", Then::ends},
    {"decimalEnclosedParen", U"⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇", Then::ends},
    {"ideographEnclosedCircle", U"㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩", Then::ends},
    {"ideographTraditional", heavenly_stems, Then::ends},
    {"ideographZodiac", earthly_branches, Then::ends},
    {"hebrew2", hebrew_letters, Then::follows_last},
    {"arabicAlpha", U"أبتثجحخدذرزسشصضطظعغفقكلمنهوي", Then::doubles},
    {"arabicAbjad", U"أبجدهوزحطيكلمنسعفصقرشتثخذضظغ", Then::doubles},
    {"ganada", U"가나다라마바사아자차카타파하", Then::repeats},
    {"chosung", U"ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ", Then::repeats},
    {"ganadaCircled", U"㉮㉯㉰㉱㉲㉳㉴㉵㉶㉷㉸㉹㉺㉻", Then::repeats},
    {"chosungCircled", U"㉠㉡㉢㉣㉤㉥㉦㉧㉨㉩㉪㉫㉬㉭", Then::repeats},
    {"aiueoFullWidth",
     U"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲ"
     U"ン",
     Then::repeats},
    {"aiueo", U"ｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜｦﾝ", Then::repeats},
    {"iroha", U"ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳヰﾉｵｸﾔﾏｹﾌｺｴﾃｱｻｷﾕﾒﾐｼヱﾋﾓｾｽﾝ", Then::repeats},
    {"irohaFullWidth",
     U"イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマ"
     U"ケフコエテアサキユメミシヱヒモセスン",
     Then::repeats},
});

constexpr std::u32string_view ideographs = U"〇一二三四五六七八九";

constexpr auto all_digits = std::to_array<std::pair<std::string_view, std::u32string_view>>({
    {"decimalFullWidth", U"０１２３４５６７８９"},
    {"decimalFullWidth2", U"０１２３４５６７８９"},
    {"ideographDigital", ideographs},
    {"japaneseDigitalTenThousand", ideographs},
    {"taiwaneseDigital", U"○一二三四五六七八九"},
    {"koreanDigital", U"영일이삼사오육칠팔구"},
    {"koreanDigital2", U"零一二三四五六七八九"},
    {"japaneseLegalDigital", U"零壱弐参四伍六七八九"},
    {"persian", U"۰۱۲۳۴۵۶۷۸۹"},
    {"hindiNumbers", U"०१२३४५६७८९"},
    {"thaiNumbers", U"๐๑๒๓๔๕๖๗๘๙"},
    {"arabicIndic", U"٠١٢٣٤٥٦٧٨٩"},
    // These two count in words only up to 99.
    {"chineseCounting", U"○一二三四五六七八九"},
    {"taiwaneseCounting", U"○一二三四五六七八九"},
});

// Where a "one" is said before a ten, a hundred or a thousand.
enum class SaysOne { never, but_for_ten_to_nineteen, always };

// A way of counting that follows each digit with its place, as in "two hundred three ten five".
struct Counting {
  std::string_view format;
  std::u32string_view digits;
  std::u32string_view places;
  SaysOne says_one;
  bool says_zero;  // For the empty places between two digits.
};

constexpr std::u32string_view chinese_digits = U"零一二三四五六七八九";

constexpr auto all_countings = std::to_array<Counting>({
    {"chineseCounting", ideographs, U"十", SaysOne::never, false},
    {"taiwaneseCounting", ideographs, U"十", SaysOne::never, false},
    {"chineseCountingThousand", chinese_digits, U"十百千", SaysOne::but_for_ten_to_nineteen, true},
    {"taiwaneseCountingThousand", chinese_digits, U"十百千", SaysOne::but_for_ten_to_nineteen,
     true},
    {"chineseLegalSimplified", U"零壹贰叁肆伍陆柒捌玖", U"拾佰仟", SaysOne::always, true},
    {"ideographLegalTraditional", U"零壹貳參肆伍陸柒捌玖", U"拾佰仟", SaysOne::always, true},
    {"japaneseCounting", ideographs, U"十百千", SaysOne::never, false},
    {"japaneseLegal", U"〇壱弐参四伍六七八九", U"拾百阡", SaysOne::always, false},
    {"koreanCounting", U"영일이삼사오육칠팔구", U"십백천", SaysOne::never, false},
});

// A language that has a word for each digit and each ten.
struct Words {
  std::string_view format;
  std::array<std::string_view, 10> ones;
  std::array<std::string_view, 10> tens;
  std::string_view gap;
  // What is said after a ten.
  std::string_view other_five;
  std::string_view other_one;
  std::size_t other_one_from;  // The first ten that takes it.
};

constexpr auto all_words = std::to_array<Words>({
    {"koreanLegal",
     {"", "하나", "둘", "셋", "넷", "다섯", "여섯", "일곱", "여덟", "아홉"},
     {"", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"},
     "",
     "다섯",
     "하나",
     1},
    {"thaiCounting",
     {"", "หนึ่ง", "สอง", "สาม", "สี่", "ห้า", "หก", "เจ็ด", "แปด", "เก้า"},
     {"", "สิบ", "ยี่สิบ", "สามสิบ", "สี่สิบ", "ห้าสิบ", "หกสิบ", "เจ็ดสิบ", "แปดสิบ", "เก้าสิบ"},
     "",
     "ห้า",
     "เอ็ด",
     1},
    {"vietnameseCounting",
     {"", "một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín"},
     {"", "mười", "hai mươi", "ba mươi", "bốn mươi", "năm mươi", "sáu mươi", "bảy mươi", "tám mươi",
      "chín mươi"},
     " ",
     "lăm",
     "mốt",
     2},
});

// Beyond these, each number up to a hundred has a word of its own.
constexpr auto hindi_words = std::to_array<std::string_view>(
    {"", "एक", "दो", "तीन", "चार", "पाँच", "छः", "सात", "आठ", "नौ", "दस"});

// The formats that a sample may mean, by how it starts without its spaces. The first one holds.
constexpr auto samples = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"a,", "lowerLetter"},
    {"A,", "upperLetter"},
    {"i,", "lowerRoman"},
    {"I,", "upperRoman"},
    {"1st,", "ordinal"},
    {"One,", "cardinalText"},
    {"First,", "ordinalText"},
    {"一,", "chineseCountingThousand"},
    {"壹,贰", "chineseLegalSimplified"},
    {"壹,", "ideographLegalTraditional"},
    {"일,", "koreanCounting"},
    {"하나,", "koreanLegal"},
    {"א,י", "hebrew1"},
});

std::string_view format_of_sample(std::string sample) {
  std::erase(sample, ' ');
  if (sample.ends_with("(sr)")) return sample.starts_with("а") ? "serbianLower" : "serbianUpper";
  sample += ',';
  for (const auto& [start, format] : samples) {
    if (sample.starts_with(start)) return format;
  }
  const char32_t first = markup::first_character(sample).code;
  for (const Series& series : all_series) {
    if (series.signs.front() == first) return series.format;
  }
  for (const auto& [format, digits] : all_digits) {
    if (digits[1] == first) return format;
  }
  return "decimal";
}

std::string sign_text(char32_t sign) { return std::string(Utf8Character(sign).view()); }

std::string in_series(const Series& series, std::size_t number) {
  const std::size_t round = (number - 1) / series.signs.size();
  if (round > 0 && series.then == Then::ends) return std::to_string(number);
  const char32_t sign = series.signs[(number - 1) % series.signs.size()];
  std::string text;
  for (std::size_t left = series.then == Then::repeats ? 0 : round; left > 0; --left) {
    text += sign_text(series.then == Then::doubles ? sign : series.signs.back());
  }
  return text + sign_text(sign);
}

// `digits` has no more places than the counting has words for.
std::string counted(const Counting& counting, std::string_view digits) {
  const bool says_one = counting.says_one == SaysOne::always ||
                        (counting.says_one != SaysOne::never && digits.size() > 2);
  std::string text;
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (digits[at] == '0') continue;
    const std::size_t place = digits.size() - 1 - at;
    if (counting.says_zero && at > 0 && digits[at - 1] == '0')
      text += sign_text(counting.digits[0]);
    if (digits[at] != '1' || place == 0 || says_one) {
      text += sign_text(counting.digits[digits[at] - '0']);
    }
    if (place > 0) text += sign_text(counting.places[place - 1]);
  }
  return text;
}

// The letters are worth 1 to 9, 10 to 90 and 100 to 400, and add up.
std::string in_hebrew(std::size_t number) {
  std::string text;
  for (; number >= 400; number -= 400) text += sign_text(hebrew_letters.back());
  if (number >= 100) text += sign_text(hebrew_letters[17 + number / 100]);
  number %= 100;
  // Ten and five, or six, would spell a name of God.
  if (number == 15 || number == 16) return text + "ט" + sign_text(hebrew_letters[number - 10]);
  if (number >= 10) text += sign_text(hebrew_letters[8 + number / 10]);
  if (number % 10 != 0) text += sign_text(hebrew_letters[number % 10 - 1]);
  return text;
}

// From 1 to 99.
std::string in_words(const Words& words, std::size_t number) {
  const std::size_t ones = number % 10;
  const std::size_t tens = number / 10;
  std::string_view last = words.ones[ones];
  if (ones == 1 && tens >= words.other_one_from) last = words.other_one;
  if (ones == 5 && tens >= 1) last = words.other_five;
  return std::string(words.tens[tens]).append(tens > 0 && ones > 0 ? words.gap : "").append(last);
}

// From 1 to 19,999.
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
  for (const auto& [size, word] : {std::pair{1000U, " thousand"}, std::pair{100U, " hundred"}}) {
    if (number < size) continue;
    text.append(small[number / size]).append(word);
    number %= size;
    if (number != 0) text += ' ';
    if (number == 0 && is_ordinal) text += "th";
  }
  if (number >= small.size()) {
    text += tens[number / 10];
    number %= 10;
    text += number == 0 && is_ordinal ? "ieth" : "y";
    if (number != 0) text += '-';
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

std::string in_hexadecimal(std::size_t number) {
  std::string text;
  for (; number > 0; number /= 16) text.insert(text.begin(), "0123456789ABCDEF"[number % 16]);
  return text;
}

// In the formats that have a rule of their own. `number` is one that Roman numerals can write.
std::optional<std::string> by_own_rule(std::int64_t number, std::string_view format) {
  if (format == "upperRoman") return roman(number);
  if (format == "lowerRoman") return markup::to_lower(roman(number));
  if (format == "ordinal") return std::to_string(number) + ordinal_ending(number);
  if (format == "numberInDash") return "- " + std::to_string(number) + " -";
  if (format == "hex") return in_hexadecimal(number);
  if (format == "hebrew1") return in_hebrew(number);
  if (format == "hindiCounting" && number < std::ssize(hindi_words)) {
    return std::string(hindi_words[number]);
  }
  if (format.ends_with("alText")) return in_english(number, format == "ordinalText");
  if (format == "ideographZodiacTraditional") {
    return sign_text(heavenly_stems[(number - 1) % heavenly_stems.size()]) +
           sign_text(earthly_branches[(number - 1) % earthly_branches.size()]);
  }
  for (const Series& series : all_series) {
    if (series.format == format) return in_series(series, number);
  }
  for (const Words& words : all_words) {
    if (words.format == format && number < 100) return in_words(words, number);
  }
  const std::string digits = std::to_string(number);
  for (const Counting& counting : all_countings) {
    if (counting.format == format && digits.size() <= counting.places.size() + 1) {
      return counted(counting, digits);
    }
  }
  return std::nullopt;
}

}  // namespace

std::string numeral(std::int64_t number, std::string_view format) {
  std::string digits = std::to_string(number);
  if (format == "none") return {};
  if (format == "decimal" || number < 0) return digits;
  if (format == "decimalZero") format = "01";
  if (format.starts_with('0')) {
    constexpr std::size_t widest = 16;
    const std::size_t width = std::min({format.find(','), format.size(), widest});
    return std::string(width - std::min(width, digits.size()), '0') + digits;
  }

  // The name of a format has three letters or more, and nothing else but a last digit.
  const bool is_name = format.size() >= 3 && markup::is_alpha(format.front()) &&
                       format.find(',') == std::string_view::npos;
  if (!is_name) format = format_of_sample(std::string(format));
  if (number >= 1 && number <= markup::largest_roman) {
    if (auto text = by_own_rule(number, format)) return *text;
  }
  for (const auto& [name, signs] : all_digits) {
    if (name != format) continue;
    std::string text;
    for (const char digit : digits) text += sign_text(signs[digit - '0']);
    return text;
  }
  return digits;
}

}  // namespace verbatim::office
