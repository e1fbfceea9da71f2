#include "claim/gaps.hpp"

#include <ranges>

#include "claim/word_classes.hpp"
#include "figure/symbols.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_modifiers = 3;

bool ends_clause(const Token& token) {
  return is_listed(token.word, "; : . ； 。 but whereas while");
}

// "(as is usual)" or ", the pilot,", with only fillers around it.
bool is_aside(Gaps gaps) {
  const TokenSpan gap = gaps.written;
  const auto first = std::ranges::find(gap, Token::Role::pause, &Token::role);
  const auto last = std::find_if(gap.rbegin(), gap.rend(), [](const Token& token) {
    return token.role == Token::Role::pause;
  });
  if (first == gap.end() || std::any_of(gap.begin(), first, is_essential) ||
      std::any_of(gap.rbegin(), last, is_essential)) {
    return false;
  }
  const TokenSpan inside(first, last.base());
  if (inside.size() > 1 && inside[1].word == "or") return false;
  const auto is_mark = [&](const Token& token) { return token.word == first->word; };
  const bool is_enclosed = first->word == "(" ? last->word == ")"
                                              : is_listed(first->word, ", -") && is_mark(*last) &&
                                                    std::ranges::count_if(inside, is_mark) == 2;
  return is_enclosed && std::none_of(gap.rbegin(), last, [&](const Token& token) {
           return is_conjunction(token.word) && !has_listed(gaps.said, token.word);
         });
}

// "cost $5 and" in "the quay cost $5 and opened in May"; or some items of a list.
bool is_coordinated(Gaps gaps) {
  TokenSpan gap = gaps.written;
  while (!gap.empty() && is_auxiliary(gap.back().word)) gap = gap.first(gap.size() - 1);
  if (gap.empty()) return false;
  const bool is_list =
      gap.front().word == "," && gap.back().word == "," && has_listed(gaps.said, ", and");
  const TokenSpan before = gap.first(gap.size() - 1);
  return (gap.back().word == "and" || is_list) && !has_word(before, is_conjunction) &&
         !has_word(before, is_qualifier) && !has_listed(before, "to said says");
}

// "new" in "the new quay", or an adverb. In a subject, "harbour master" is not "harbour".
bool is_modifier(const Token& before, Gaps gaps, bool may_be_subject) {
  const auto is_unsaid = [&](std::string_view word) {
    return is_preposition(word) && !has_word(gaps.said, is_preposition);
  };
  if (has_word(gaps.written, is_unsaid)) return false;
  std::size_t count = 0;
  const Token* previous = &before;
  for (const Token& token : gaps.written) {
    if (is_essential(token) && !is_listed(token.word, "all any very")) {
      const bool starts_phrase =
          is_determiner(previous->word) || is_preposition(previous->word) ||
          (previous->word == "s" ? has_listed(gaps.said, "s") : !may_be_subject);
      const bool may_modify = count > 0 || starts_phrase || token.word.ends_with("ly");
      if (token.role != Token::Role::content || is_qualifier(token.word) || !may_modify ||
          ++count > most_modifiers) {
        return false;
      }
    } else if (count > 0 && !previous->word.ends_with("ly")) {
      return false;  // What was left out was a phrase of its own.
    }
    previous = &token;
  }
  return true;
}

// "for the berth" in "payment for the berth is due". But the cost of fuel for ferries is not the
// cost of ferries.
bool is_prepositional(Gaps gaps) {
  const TokenSpan gap = gaps.written;
  const auto is_plain = [](const Token& token) {
    // Sales in Asia are not sales.
    if (token.role == Token::Role::content && token.word.front() != token.written.front())
      return false;
    return token.role == Token::Role::content
               ? !is_qualifier(token.word)
               : token.role == Token::Role::filler && !is_conjunction(token.word);
  };
  const auto last = std::find_if(gap.rbegin(), gap.rend(), is_essential);
  const TokenSpan rest(last.base(), gap.end());
  const auto is_said = [&](const Token& token) {
    return is_determiner(token.word) || has_listed(gaps.said, token.word);
  };
  return is_preposition(gap.front().word) && std::ranges::all_of(gap, is_plain) &&
         std::ranges::count_if(gap, is_essential) <= std::ptrdiff_t{most_modifiers} &&
         has_word(rest, is_preposition) == has_word(gaps.said, is_preposition) &&
         !has_word(TokenSpan(gap.begin(), last.base()), is_auxiliary) &&
         std::ranges::all_of(rest, is_said);
}

bool may_leave_out(const Token& before, Gaps gaps, bool may_be_subject) {
  const TokenSpan gap = gaps.written;
  if (std::ranges::none_of(gap, is_essential)) {
    return std::ranges::none_of(gap, ends_clause) || has_listed(gaps.said, "; : . , ( and");
  }
  const bool is_as_well_as = gap.size() == 3 && gap[0].word == "as" && gap[1].word == "well";
  if (is_as_well_as) return has_listed(gaps.said, "and");
  return std::ranges::none_of(gap, ends_clause) && std::ranges::none_of(gap, is_qualifying) &&
         (is_modifier(before, gaps, may_be_subject) || is_aside(gaps) || is_coordinated(gaps) ||
          is_prepositional(gaps));
}

// The mood that the end of a gap gives to the word after it.
Mood mood_after(TokenSpan gap) {
  for (const Token& token : gap | std::views::reverse) {
    if (mood_of(token.word) != Mood::plain) return mood_of(token.word);
    if (token.role == Token::Role::pause || (is_essential(token) && !token.word.ends_with("ly")))
      break;
  }
  return Mood::plain;
}

// "was charged" is not "charged".
bool differ_in_voice(Gaps gaps, const Token& said, const Token& written) {
  const auto has_be = [](TokenSpan gap) {
    const auto last = std::find_if(gap.rbegin(), gap.rend(), [](const Token& token) {
      return !is_negation(token) && token.word != "also" && !token.word.ends_with("ly");
    });
    return last != gap.rend() && is_form_of_be(last->word);
  };
  const bool is_ongoing = said.word.ends_with("ing") || written.word.ends_with("ing");
  if (said.role != Token::Role::content) return false;
  if (is_ongoing) return said.word != written.word && has_be(gaps.said) && has_be(gaps.written);
  return has_be(gaps.said) != has_be(gaps.written);
}

// What "was $5" may no longer be. "has been" goes with either tense.
bool differ_in_tense(Gaps gaps, const Token& said, const Token& written) {
  const auto differ = [&](std::string_view present, std::string_view past) {
    const auto is_only = [](TokenSpan gap, std::string_view one, std::string_view other) {
      return has_listed(gap, one) && !has_listed(gap, other);
    };
    return (is_only(gaps.said, present, past) && is_only(gaps.written, past, present)) ||
           (is_only(gaps.said, past, present) && is_only(gaps.written, present, past));
  };
  if (differ("is are am do does", "was were did") || differ("has have", "had")) return true;
  const auto is_bare = [](TokenSpan gap, const Token& verb) {
    return !has_word(gap, is_auxiliary) && !verb.word.ends_with("ing");
  };
  return said.role == Token::Role::content && is_bare(gaps.said, said) &&
         is_bare(gaps.written, written) &&
         said.word.ends_with("ed") != written.word.ends_with("ed");
}

// A "smoke-free area" is no "smoke area".
bool parts_compound(TokenSpan gap, const Token& written) {
  return starts_joined(gap) || (written.is_joined && std::ranges::any_of(gap, is_essential));
}

// "has stopped sailing" is not "is sailing", nor "sails".
bool drops_governing_verb(Gaps gaps, const Token& said, const Token& written) {
  if (!written.word.ends_with("ing") || gaps.written.empty()) return false;
  const Token& last = gaps.written.back();
  const bool is_said_as_verb = said.word != written.word || has_word(gaps.said, is_form_of_be);
  return is_said_as_verb && last.role == Token::Role::content && !last.word.ends_with("ly");
}

// "the pilot, who pays" says "the pilot pays", but "the pilot's fee" does not say "the pilot is".
bool differ_in_joint(Gaps gaps) {
  return (has_word(gaps.said, is_auxiliary) && !has_word(gaps.written, is_auxiliary) &&
          has_word(gaps.written, is_preposition)) ||
         (has_listed(gaps.written, "of") && has_listed(gaps.said, "and") &&
          !has_listed(gaps.written, "and ,")) ||
         (has_listed(gaps.written, "and") && has_word(gaps.said, is_preposition) &&
          !has_word(gaps.written, is_preposition));
}

}  // namespace

bool has_listed(TokenSpan tokens, std::string_view list) {
  return has_word(tokens, [&](std::string_view word) { return is_listed(word, list); });
}

bool starts_joined(TokenSpan tokens) {
  for (const Token& token : tokens) {
    if (is_essential(token)) return token.is_joined;
    if (!token.is_joined && !token.is_unit && token.word != "-") break;
  }
  return false;
}

bool differ_in_mood(Gaps gaps, const Token& said, const Token& written) {
  const Mood ours = mood_after(gaps.said);
  const Mood theirs = mood_after(gaps.written);
  if (ours == theirs) return false;
  const bool is_ours_plain = ours == Mood::plain;
  if (is_ours_plain ? theirs != Mood::future && theirs != Mood::required : theirs != Mood::plain)
    return true;
  const TokenSpan gap = is_ours_plain ? gaps.said : gaps.written;
  const bool is_present =
      has_listed(gap, "is are") || !(is_ours_plain ? said : written).word.ends_with("ed");
  return !is_present || has_listed(gap, "was were has have had did");
}

bool may_follow(const Token& before, Gaps gaps, const Token& said, const Token& written,
                bool may_be_subject) {
  return may_leave_out(before, gaps, may_be_subject) && !differ_in_joint(gaps) &&
         !differ_in_mood(gaps, said, written) && !differ_in_voice(gaps, said, written) &&
         !differ_in_tense(gaps, said, written) && !parts_compound(gaps.written, written) &&
         !drops_governing_verb(gaps, said, written);
}

}  // namespace verbatim
