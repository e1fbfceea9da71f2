#include "quote/negations.hpp"

#include <re2/re2.h>

#include <string>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// The first two lines are English, and the last has Arabic, Hebrew, Hindi and Korean.
constexpr std::string_view negation_words =
    "not|no|non|never|none|nor|neither|nobody|nothing|nowhere|cannot|without|unless|except|hardly|"
    "unable|fail(?:s|ed)?|scarcely|barely|rarely|seldom|"
    "nicht|nichts|kein(?:e[mnrs]?)?|nie|niemals|niemand|ohne|weder|"  // German
    "ne|pas|jamais|aucune?|sans|ni|rien|"                             // French
    "nunca|jamás|ningún|ningun[ao]s?|sin|nada|nadie|tampoco|"         // Spanish
    "mai|nessun[ao]?|senza|né|niente|"                                // Italian
    "não|nenhuma?|sem|nem|ninguém|"                                   // Portuguese
    "niet|niets|geen|nooit|zonder|"                                   // Dutch
    "inte|ej|ikke|aldrig?|ingen|inget|utan|uden|uten|"                // Swedish, Danish, Norwegian
    "bez|nigdy|żad(?:en|n\\pL+)|"                                     // Polish
    "не|нет|ни|ні|никогда|ніколи|без|нельзя|"                         // Russian, Ukrainian
    "و?(?:لا|لم|لن|ليست?|غير|بدون)|[וש]?(?:לא|אין|בלי|ללא)|नहीं|मत|बिना|안|못";
// Of Chinese, Japanese, Korean and Thai, where they stand inside a run of letters.
constexpr std::string_view negation_signs = "[不没沒无無非未勿否않없]|ない|なかっ|ません|ず|ไม่";

// In characters: enough for "Prof. " and what stands before it.
constexpr std::uint64_t reach_of_abbreviation = 8;

// A comma is none: "is not, as a rule, allowed".
const RE2& clause_end() {
  static const RE2 end(R"(([.!?;][)\]"'’”]*(?:[ \t\n]|$)|[。！？；]|\n\n))");
  return end;
}

// Without the remarks that stand wholly within it, whose negations are their own.
std::string without_remarks(std::string_view text) {
  static const RE2 remark(
      R"(\([^()]* [^()]* [^()]*\)|, (?:which|who|whose|though|although) [^,]*,)");
  std::string rest(text);
  RE2::GlobalReplace(&rest, remark, " ");
  return rest;
}

// "e.g. " and "Dr. " end no clause. Nor does any full stop that a small letter or a digit follows.
bool is_abbreviation(std::string_view before, std::string_view after) {
  static const RE2 shortened(R"((?:^|\PL)(?:\pL|Mrs?|Ms|Dr|St|Prof|vs|cf|Fig)\. $)");
  static const RE2 goes_on(R"(^[\p{Ll}\pN])");
  before.remove_prefix(skip_backward(before, before.size(), reach_of_abbreviation));
  return before.ends_with(". ") && (RE2::PartialMatch({before.data(), before.size()}, shortened) ||
                                    RE2::PartialMatch({after.data(), after.size()}, goes_on));
}

// Where the clause that goes on at `from` ends, or npos.
std::size_t end_of_clause(std::string_view text, std::size_t from) {
  const re2::StringPiece whole(text.data(), text.size());
  for (re2::StringPiece mark;
       clause_end().Match(whole, from, text.size(), RE2::UNANCHORED, &mark, 1);) {
    from = mark.data() + mark.size() - text.data();
    if (!is_abbreviation(text.substr(0, from), text.substr(from))) return from;
  }
  return std::string_view::npos;
}

const RE2& word_pattern() {
  static const RE2 word(R"(([\pL\pM]+(?:_[\pL\pM]+)*(?:)" + std::string(apostrophe_pattern) +
                        R"(\pL+)?))");
  return word;
}

std::size_t negations_in_word(re2::StringPiece word) {
  static const std::string apostrophe = apostrophe_pattern;
  // With "isn't" and "n'est".
  static const RE2 negation("(?i)" + std::string(negation_words) + R"(|\pL+n)" + apostrophe +
                            "t|n" + apostrophe + R"(\pL+)");
  static const RE2 sign("(" + std::string(negation_signs) + ")");
  std::size_t count = RE2::FullMatch(word, negation) ? 1 : 0;
  while (RE2::FindAndConsume(&word, sign)) ++count;
  return count;
}

}  // namespace

std::size_t count_negations(std::string_view text) {
  std::size_t count = 0;
  re2::StringPiece rest(text.data(), text.size());
  for (re2::StringPiece word; RE2::FindAndConsume(&rest, word_pattern(), &word);) {
    count += negations_in_word(word);
  }
  return count;
}

std::string_view last_negation(std::string_view text) {
  std::string_view last;
  re2::StringPiece rest(text.data(), text.size());
  for (re2::StringPiece word; RE2::FindAndConsume(&rest, word_pattern(), &word);) {
    if (negations_in_word(word) > 0) last = {word.data(), word.size()};
  }
  return last;
}

std::string_view last_clause(std::string_view text) {
  std::size_t start = 0;
  for (std::size_t end = 0; end != std::string_view::npos; end = end_of_clause(text, start)) {
    start = end;
  }
  return text.substr(start);
}

bool hides_negation(std::string_view before, std::string_view omitted) {
  const std::string text = without_remarks(omitted);
  before.remove_prefix(skip_backward(before, before.size(), reach_of_abbreviation));
  const bool is_unfinished = !last_clause(before).empty();
  const std::string_view first = std::string_view(text).substr(0, end_of_clause(text, 0));
  return count_negations(last_clause(text)) > 0 || (is_unfinished && count_negations(first) > 0);
}

}  // namespace verbatim
