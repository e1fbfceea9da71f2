#include "audit/clipping.hpp"

#include <algorithm>
#include <ranges>
#include <string>

#include "answer/patterns.hpp"
#include "claim/gaps.hpp"
#include "claim/statement_reader.hpp"
#include "claim/word_classes.hpp"
#include "figure/likeness.hpp"
#include "quote/negations.hpp"
#include "quote/sentence.hpp"
#include "search/words.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// A short quote is often a name for something, and no statement that a condition could limit.
constexpr std::size_t least_words_of_statement = 5;

std::string_view after_last(const RE2& pattern, std::string_view text) {
  const std::vector<PatternMatch> all = all_matches(pattern, text, {0, text.size()});
  return all.empty() ? text : text.substr(all.back().front().end);
}

// The words of the same clause that lead up to some others.
std::string clause_before(std::string_view lead) {
  static const RE2 aside(R"(\([^()]*\)|, [^,]{1,40}, $)");
  static const RE2 harmless(
      R"((?i)\bnot (?:only|just|least)\b|\bno (?:doubt|wonder|matter)\b|\bno\. ?\d|\bor not\b|)"
      R"(\b(?:can['’]?n?o?t|couldn['’]t) (?:wait|help|believe|recommend|say enough)|\bnon-)");
  static const RE2 hard_end(
      R"((?i)[:;"“\t\n—–，：；]| - |\b(?:but|because|while|whereas|although|though|which|who|whose|where|)"
      R"(when|if|unless|except|until|since|so|aber|sondern|weil|mais|pero|porque)\b)");
  static const RE2 soft_end(R"((?i),|\b(?:and|und|et)\b)");
  static const RE2 last_of_list(R"((?i), n?or [^,]*$)");
  std::string words(last_clause(lead));
  RE2::GlobalReplace(&words, aside, " ");
  RE2::GlobalReplace(&words, harmless, " ");
  const std::string_view clause = after_last(hard_end, words);
  return std::string(has_match(last_of_list, clause) ? clause : after_last(soft_end, clause));
}

// Words that negate what follows them, and are no negation by themselves.
std::string_view denial_in(std::string_view words) {
  static const RE2 denial(
      R"((?i)\b(?:unlikely|impossible|(?:is|are|was|has|have|had) (?:little|few)|(?:prohibited|barred|banned) from|)"
      R"(forbidden to|(?:denie[sd]|myth|untrue|misconception) that|refuse[sd] to|rejected (?:the|a) \pL+ to)\b)");
  return first_match(denial, words, {0, words.size()}).value_or(PatternMatch()).front().of(words);
}

// That of the line which leads up to a list, as in "The warranty does not cover:".
std::string negation_above(const Rendition& rendition, Slice sentence) {
  static const RE2 item(R"(^\s*(?:[-*•–]|\(?\w{1,3}[.)]|\p{Ll}))");
  static const std::string contracted = 'n' + std::string(apostrophe_pattern) + 't';
  static const RE2 open_end(R"((?i)(?:\bnot|\bnever|\bno|)" + contracted + R"()(?: \pL+){0,2}:?$)");
  // An item that is a sentence stands alone, unless the lead plainly needs it.
  static const RE2 whole_sentence(R"(^\p{Lu}.*\.$)");
  static const RE2 needs_item(
      R"((?i)\b(?:do|does|will|shall|must|may|can|should|is|are) ?(?:not|)" + contracted +
      R"()(?: \pL+)?:?$)");
  constexpr std::uint64_t reach = 2000;
  const std::string_view text = rendition.text;
  const std::optional<std::size_t> list =
      rendition.structure->around(sentence.start, BlockType::list);
  const std::size_t start = list ? (*rendition.structure)[*list].slice.start : sentence.start;
  if (!list && !has_match(item, sentence.of(text))) return "";
  const Slice near{skip_backward(text, start, reach), start};
  const std::vector<Slice> lines = lines_of(near.of(text));
  for (const Slice line : lines | std::views::reverse) {
    const std::string_view words = trimmed(near.of(text), line).of(near.of(text));
    if (words.empty() || (!list && !words.ends_with(':') && has_match(item, words))) continue;
    const bool governs =
        has_match(has_match(whole_sentence, sentence.of(text)) ? needs_item : open_end, words);
    if (!governs) return "";
    return std::string(last_negation(clause_before(words.substr(0, words.rfind(':')))));
  }
  return "";
}

std::string governing_negation(std::string_view lead, std::string_view trail) {
  // "Without" governs only what follows it closely.
  static const RE2 far_without(R"((?i)\bwithout(?: \S+){3})");
  static const RE2 trailing(
      R"((?i)^ ?(?:not|never|nicht|niet|pas|(?:under|in|at|by|to|for) (?:no|none|nobody)\b(?: \pL+)?)\b|^(?:ない|ません|ず))");
  std::string clause = clause_before(lead);
  RE2::GlobalReplace(&clause, far_without, " ");
  if (const std::string_view found = last_negation(clause); !found.empty())
    return std::string(found);
  if (const std::string_view found = denial_in(clause); !found.empty()) return std::string(found);
  const std::optional<PatternMatch> after = first_match(trailing, trail, {0, trail.size()});
  if (!after || trail.starts_with(" not only") || trail.starts_with(" not just")) return "";
  return std::string(trimmed(trail, after->front()).of(trail));
}

bool supplies_negation(const AnswerQuote& quote) {
  static const RE2 denial(
      R"((?i)\b(?:prohibit|forbid|forbade|ban(?:s|ned)?\b|bars?\b|den(?:y|ie)|exclu|refus|reject|rules? out|)"
      R"(disallow|disclaim|false|myth|untrue|wrong|unlikely|impossible|little|rather than|instead of))");
  static const RE2 opening(R"([\s:"'“‘„«]+$)");
  std::string before = quote.before;
  RE2::Replace(&before, opening, "");
  const std::string clause = clause_before(before);
  const std::string_view after =
      std::string_view(quote.after).substr(0, quote.after.find_first_of(".,;\n"));
  return count_negations(clause) + count_negations(after) > 0 || has_match(denial, clause) ||
         has_match(denial, after);
}

const RE2& condition_pattern() {
  static const RE2 condition(
      R"((?i)(?:^|\PL)((even |as |asks? |asked |see |check |know |wonder |sure )?(?:unless|except|(?:only )?if|provided,? (?:that|however|the|it|they|you)|)"
      R"(only (?:when|where|after|with|for|in)|but only|(?:as|so) long as|on (?:the )?condition|subject to|other than|save (?:for|that|as)|)"
      R"(excluding|with the exception|es sei denn|sofern|außer|falls|wenn|sauf|à moins|à condition|a menos que|salvo|excepto|)"
      R"(tenzij|mits)\b[^.;]*|(?:除非|除了|但是如果)[^。；]*))");
  return condition;
}

// From its first word on; or empty.
std::string_view condition_in(std::string_view words) {
  static const RE2 idiom(
      R"((?i)^if (?:any|not|you (?:ask|will|like))\b|^falls? (?:to|on|in|due|under|within|by)\b)");
  const std::optional<PatternMatch> found =
      first_match(condition_pattern(), words, {0, words.size()});
  if (!found || (*found)[2].size() > 0 || has_match(idiom, (*found)[1].of(words))) return {};
  return trimmed(words, (*found)[1]).of(words);
}

bool is_statement(std::string_view quoted) {
  std::size_t count = 0;
  for (Words words(quoted); words.next();) {
    if (++count == least_words_of_statement || is_auxiliary(words.folded())) return true;
  }
  return false;
}

std::string_view condition_around(std::string_view lead, std::string_view quoted,
                                  std::string_view trail) {
  static const RE2 next_clause(
      R"((?i);|\t|["”]|\.(?:\s|$)|,? (?:but|and|while|whereas|so) (?:the|a|an|it|he|she|they|we|i|you|there|if|is|are|was|will|may|must|shall)\b|, (?:which|who)\b)");
  static const RE2 adjacent(R"(^[ ,(—–-]*$)");
  static const RE2 opening(
      R"((?i)^(?:if|unless|except|provided|subject to|should|without|in the event|in case|(?:as|so) long as|only (?:if|when))\b)");
  if (const auto end = first_match(next_clause, trail, {0, trail.size()}))
    trail = trail.substr(0, end->front().start);
  const std::string_view after = condition_in(trail);
  const bool is_whole = is_statement(quoted);
  if (!after.empty() &&
      (is_whole || has_match(adjacent, trail.substr(0, after.data() - trail.data())))) {
    return after;
  }
  lead = last_clause(lead);
  lead = trimmed(lead, {0, lead.size()}).of(lead);
  return is_whole && has_match(opening, lead) ? lead.substr(0, lead.rfind(','))
                                              : std::string_view();
}

// It says that there is one, or has most of its words.
bool supplies_condition(const AnswerQuote& quote, std::string_view condition) {
  static const RE2 proviso(
      R"((?i)\b(?:except|condition|without|only|proviso|when|in case|in the event))");
  const std::string around = quote.before + " . " + quote.after;
  const std::string sentence = quote.before + ' ' + quote.after.substr(0, quote.after.find(". "));
  const TermSet needed = statement_of(condition.substr(condition.find(' ') + 1)).stems();
  const TermSet given = statement_of(around).stems();
  const std::size_t common = count_common(needed, given);
  // "If you ask me, it is simple: ..." is about something else.
  const std::string_view own =
      std::string_view(sentence).substr(sentence.rfind(':', quote.before.size()) + 1);
  return 2 * common > needed.size() || (common > 0 && has_match(proviso, sentence)) ||
         !condition_in(own).empty() || has_match(proviso, own);
}

// Whether an ellipsis puts a figure with the words of another: "5% ... for guests".
bool moves_figure(std::string_view before, std::string_view omitted, std::string_view after) {
  if (sentences_in(omitted, {0, omitted.size()}).size() != 1 || omitted.ends_with('.') ||
      omitted.find('\t') != std::string_view::npos) {
    return false;
  }
  const Statement left = statement_of(before);
  const Statement right = statement_of(after);
  const Statement gone = statement_of(omitted);
  const auto is_rivalled = [&](const Statement& side, const Token& token) {
    return token.role == Token::Role::figure &&
           std::ranges::any_of(gone.figures, [&](const Figure& figure) {
             return !figure.is_casual && are_comparable(figure, side.figures[token.figure]);
           });
  };
  const auto last = std::find_if(left.tokens.rbegin(), left.tokens.rend(), is_term);
  const bool starts_clause = !right.tokens.empty() && is_conjunction(right.tokens.front().word);
  const auto first =
      starts_clause ? right.tokens.end() : std::ranges::find_if(right.tokens, is_term);
  return has_listed(gone.tokens, "and but while whereas") &&
         ((last != left.tokens.rend() && is_rivalled(left, *last)) ||
          (first != right.tokens.end() && is_rivalled(right, *first)));
}

// What an ellipsis must not stand for, whatever the answer says around it.
std::optional<Difference> hidden_by_ellipsis(std::string_view text, Slice quote, Slice omitted) {
  const std::string_view before = Slice{quote.start, omitted.start}.of(text);
  const std::string_view words = omitted.of(text);
  if (hides_negation(before, words) || !denial_in(last_clause(words)).empty() ||
      words == "little" || words == "few") {
    const std::string_view condition = condition_in(words);
    if (condition.empty()) return Difference{Difference::Kind::negation, "...", std::string(words)};
    return Difference{Difference::Kind::condition, "...", std::string(condition)};
  }
  if (!moves_figure(before, words, Slice{omitted.end, quote.end}.of(text))) return std::nullopt;
  return Difference{Difference::Kind::number, "...", std::string(words)};
}

}  // namespace

std::optional<Difference> what_is_clipped(const Rendition& rendition, const Occurrence& occurrence,
                                          const AnswerQuote& quote) {
  const std::string_view text = rendition.text;
  const Slice slice = occurrence.slice;
  const Slice sentence = sentences_around(text, slice);
  const std::string_view lead = Slice{sentence.start, slice.start}.of(text);
  // To Unicode, a sentence that starts with a small letter goes on with the one before it.
  const std::string_view trail =
      text[slice.end - 1] == '.' ? "" : Slice{slice.end, sentence.end}.of(text);
  std::string_view condition = condition_around(lead, slice.of(text), trail);
  for (const Slice omitted : occurrence.omitted) {
    if (std::optional<Difference> hidden = hidden_by_ellipsis(text, slice, omitted)) return hidden;
    // Only of the sentences that it cuts into.
    const std::size_t before = trimmed(text, {slice.start, omitted.start}).end;
    const std::size_t after = trimmed(text, {omitted.end, slice.end}).start;
    const std::size_t first_end =
        sentences_around(text, {skip_backward(text, before, 1), before}).end;
    const std::size_t last_start =
        sentences_around(text, {after, skip_forward(text, after, 1)}).start;
    for (const Slice part : {Slice{0, first_end}, Slice{last_start, text.size()}}) {
      if (condition.empty()) condition = condition_in(part.within(omitted).of(text));
    }
  }
  std::string negation = governing_negation(lead, trail);
  if (negation.empty()) negation = negation_above(rendition, sentence);
  if (!negation.empty() && !supplies_negation(quote)) {
    return Difference{Difference::Kind::negation, "", std::move(negation)};
  }
  if (condition.empty() || supplies_condition(quote, condition)) return std::nullopt;
  return Difference{Difference::Kind::condition, "", std::string(condition)};
}

}  // namespace verbatim
