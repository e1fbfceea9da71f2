#include "search/words.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "text/icu.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr int rules_version = 3;
// Normalizing is quadratic in the length of a run of marks, so no more of a word than this counts.
constexpr std::size_t most_folded_bytes = 4096;

enum class Kind { space, separator, letter, mark, unspaced };

struct Step {
  Kind kind;
  std::size_t end;
};

constexpr bool is_ascii(char byte) { return (byte & 0x80) == 0; }

constexpr bool is_ascii_letter_or_digit(UChar32 code) {
  return (code >= '0' && code <= '9') || ((code | 0x20) >= 'a' && (code | 0x20) <= 'z');
}

bool is_written_without_spaces(UChar32 code) {
  constexpr UChar32 first = 0x0E00;  // Thai.
  // Korean has spaces, but its particles are joined to the word before them.
  constexpr std::array scripts = {USCRIPT_HAN,    USCRIPT_HIRAGANA, USCRIPT_KATAKANA,
                                  USCRIPT_HANGUL, USCRIPT_THAI,     USCRIPT_LAO,
                                  USCRIPT_KHMER,  USCRIPT_MYANMAR};
  return code >= first && std::any_of(scripts.begin(), scripts.end(), [&](UScriptCode script) {
           return uscript_hasScript(code, script) != 0;
         });
}

Kind kind_of(UChar32 code) {
  const bool is_halfwidth_voicing = code == 0xFF9E || code == 0xFF9F;
  const std::uint32_t category = U_GET_GC_MASK(code);
  if ((category & U_GC_M_MASK) != 0 || is_halfwidth_voicing) return Kind::mark;
  if ((category & U_GC_CF_MASK) != 0) return Kind::mark;
  if ((category & (U_GC_L_MASK | U_GC_N_MASK)) == 0) return Kind::separator;
  return is_written_without_spaces(code) ? Kind::unspaced : Kind::letter;
}

Step step_at(std::string_view text, std::size_t at) {
  if (const char byte = text[at]; is_ascii(byte)) {
    const Kind other = byte == ' ' ? Kind::space : Kind::separator;
    return {is_ascii_letter_or_digit(byte) ? Kind::letter : other, at + 1};
  }
  const Character character = character_at(text, at);
  if (character.size == 0) return {Kind::separator, at + 1};  // Only a query can be invalid.
  return {kind_of(static_cast<UChar32>(character.code)), at + character.size};
}

// Accents and optional vowel points. The marks of other scripts tell words apart, and stay.
bool is_accent(UChar32 code) {
  const bool in_range = (code >= 0x0300 && code <= 0x036F) || (code >= 0x0591 && code <= 0x06FF) ||
                        (code >= 0x1AB0 && code <= 0x1AFF) || (code >= 0x1DC0 && code <= 0x1DFF);
  return in_range && u_charType(code) == U_NON_SPACING_MARK;
}

// Letters whose accent Unicode does not take apart.
std::u16string_view plain_letters(UChar32 code) {
  constexpr std::array<std::pair<UChar32, std::u16string_view>, 7> table = {{{U'æ', u"ae"},
                                                                             {U'đ', u"d"},
                                                                             {U'ħ', u"h"},
                                                                             {U'ı', u"i"},
                                                                             {U'ł', u"l"},
                                                                             {U'ø', u"o"},
                                                                             {U'œ', u"oe"}}};
  const auto* entry =
      std::find_if(table.begin(), table.end(), [&](const auto& row) { return row.first == code; });
  return entry == table.end() ? std::u16string_view() : entry->second;
}

void fold_unicode(std::string_view word, std::string& folded) {
  UErrorCode status = U_ZERO_ERROR;
  const auto given = icu::UnicodeString::fromUTF8(word.substr(0, most_folded_bytes));
  const icu::UnicodeString apart =
      nfd().normalize(nfkc_casefold().normalize(given, status), status);
  check_icu(status);
  icu::UnicodeString plain;
  for (std::int32_t at = 0; at < apart.length(); at = apart.moveIndex32(at, 1)) {
    const UChar32 code = apart.char32At(at);
    if (const std::u16string_view letters = plain_letters(code); !letters.empty()) {
      plain.append(letters.data(), static_cast<std::int32_t>(letters.size()));
    } else if (code < 0x80 ? is_ascii_letter_or_digit(code) : !is_accent(code)) {
      plain.append(code);
    }
  }
  plain.toUTF8String(folded);
}

void fold(std::string_view word, std::string& folded) {
  folded.clear();
  // The unified ideographs from U+5000 to U+9FFF, which are most of them, have nothing to fold.
  const bool is_ideograph = word.size() == 3 && word[0] >= '\xE5' && word[0] <= '\xE9';
  if (!is_ideograph && !std::all_of(word.begin(), word.end(), is_ascii)) {
    return fold_unicode(word, folded);
  }
  for (const char byte : word) {
    folded += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte | 0x20) : byte;
  }
}

std::size_t find_non_ascii(std::string_view text, std::size_t at) {
  for (std::uint64_t eight = 0; at + sizeof eight <= text.size(); at += sizeof eight) {
    std::memcpy(&eight, text.data() + at, sizeof eight);
    if ((eight & 0x8080808080808080U) != 0) break;
  }
  while (at < text.size() && is_ascii(text[at])) ++at;
  return at;
}

}  // namespace

std::string folded_word(std::string_view word) {
  std::string folded;
  fold(word, folded);
  return folded;
}

std::string in_lower_case(std::string_view word) {
  if (std::ranges::all_of(word, is_ascii)) return folded_word(word);
  UErrorCode status = U_ZERO_ERROR;
  std::string lower;
  nfkc_casefold()
      .normalize(icu::UnicodeString::fromUTF8(word.substr(0, most_folded_bytes)), status)
      .toUTF8String(lower);
  check_icu(status);
  return lower;
}

std::string word_rules_version() {
  UVersionInfo unicode{};
  u_getUnicodeVersion(unicode);
  return fmt::format("words/{} unicode/{}.{}", rules_version, unicode[0], unicode[1]);
}

bool Words::next() {
  bool passed_punctuation = false;
  while (end_ < text_.size()) {
    start_ = end_;
    const Step first = step_at(text_, start_);
    if (first.kind == Kind::unspaced && follows_unspaced_ && passed_punctuation) {
      follows_unspaced_ = false;
      folded_ = punctuation_word;
      return true;
    }
    end_ = first.end;
    passed_punctuation = passed_punctuation || first.kind == Kind::separator;
    if (first.kind != Kind::letter && first.kind != Kind::unspaced) continue;

    while (end_ < text_.size()) {
      const Step next = step_at(text_, end_);
      const bool joins = next.kind == Kind::letter && first.kind == Kind::letter;
      if (!joins && next.kind != Kind::mark) break;
      end_ = next.end;
    }
    fold(text_.substr(start_, end_ - start_), folded_);
    if (folded_.empty()) continue;
    follows_unspaced_ = first.kind == Kind::unspaced;
    return true;
  }
  return false;
}

std::string terms_of(std::string_view text) {
  std::string terms;
  terms.reserve(text.size());
  for (std::size_t done = 0; done < text.size();) {
    // FTS5 splits and folds ASCII just as Words does, so only the words around the rest need work.
    std::size_t start = find_non_ascii(text, done);
    while (start < text.size() && start > done && is_ascii_letter_or_digit(text[start - 1]))
      --start;
    terms.append(text.substr(done, start - done));
    done = text.size();
    for (Words words(text, start); words.next();) {
      terms.append(" ").append(words.folded());
      if (!is_ascii(words.folded().back())) continue;
      done = words.end();
      terms += ' ';
      break;
    }
  }
  return terms;
}

}  // namespace verbatim
