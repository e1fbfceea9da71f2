#include "claim/sentence_match.hpp"

#include <algorithm>
#include <ranges>

#include "claim/gaps.hpp"
#include "claim/word_classes.hpp"
#include "figure/likeness.hpp"
#include "figure/symbols.hpp"

namespace verbatim {
namespace {

constexpr std::size_t longest_gap = 40;     // Tokens.
constexpr std::size_t longest_subject = 3;  // Essential tokens.
constexpr std::size_t longest_label = 5;

// In "the pilot or the owner pays", neither is said to. `neighbours` lead away from the match.
template <class Tokens>
bool is_alternative(const Tokens& neighbours, bool (*is_end)(const Token&)) {
  const auto end = std::ranges::find_if(neighbours, is_end);
  return end != neighbours.end() && end->word == "or";
}

bool ends_list(const Token& token) { return is_conjunction(token.word) || token.word == ";"; }

bool ends_phrase(const Token& token) {
  return token.role == Token::Role::pause || is_conjunction(token.word);
}

class SentenceMatcher {
 public:
  // `said` is the claim's tokens, or the end of them.
  SentenceMatcher(const Statement& source, const Statement& claim, TokenSpan said)
      : source_(source), claim_(claim), written_(source.tokens), said_(said) {}

  [[nodiscard]] std::optional<std::vector<Difference>> match() const {
    std::vector<Way> ways;
    std::size_t next = 0;  // Of the claim's tokens.
    bool may_be_subject = true;
    for (std::size_t at = 0, count = 0; at < said_.size(); ++at) {
      if (is_auxiliary(said_[at].word) || count == longest_subject) may_be_subject = false;
      if (!is_essential(said_[at])) continue;
      ++count;
      const TokenSpan gap = said_.subspan(next, at - next);
      ways = next == 0 ? first_ways(gap, said_[at])
                       : longer_ways(ways, gap, said_[at], may_be_subject);
      next = at + 1;
      if (ways.empty()) break;
    }
    std::optional<std::vector<Difference>> best;
    for (Way& way : ways) {
      if (!may_end(way, said_.subspan(next))) continue;
      if (way.differences.empty()) return way.differences;
      // French takes two words.
      const std::size_t ours = claim_.count(Token::Role::negation);
      const std::size_t theirs = source_.count(Token::Role::negation);
      const bool is_one_sided =
          ours * theirs == 0 &&
          (ours + theirs == 1 || has_listed(ours > 0 ? said_ : written_, "ne"));
      if (is_one_sided) best = std::move(way.differences);
    }
    return best;
  }

 private:
  // How the claim's tokens so far can be found in the source.
  struct Way {
    std::size_t last;
    std::vector<Difference> differences = {};
  };

  static void compare_negations(Gaps gaps, Way& way) {
    const auto said = std::ranges::find_if(gaps.said, is_negation);
    const auto written = std::ranges::find_if(gaps.written, is_negation);
    const auto strength = [](TokenSpan gap) {
      std::string words;
      for (const Token& token : gap) {
        if (is_negation(token)) words += is_listed(token.word, "no not") ? "not" : token.word;
      }
      return words;
    };
    if (strength(gaps.said) == strength(gaps.written)) return;
    way.differences.push_back({Difference::Kind::negation,
                               said != gaps.said.end() ? said->written : "",
                               written != gaps.written.end() ? written->written : ""});
  }

  // Text that has lost the space after a full stop is several sentences in one.
  [[nodiscard]] bool ends_sentence(std::size_t at) const {
    constexpr std::size_t longest_abbreviation = 3;
    return at > 0 && written_[at].word == "." &&
           written_[at - 1].word.size() > longest_abbreviation &&
           written_[at - 1].word == written_[at - 1].written;
  }

  // Whether the words before a match leave it as a statement of its own.
  [[nodiscard]] static bool may_start_after(TokenSpan lead, TokenSpan said_before) {
    const auto is_unasserted = [](const Token& token) {
      return is_condition(token.word) || casts_doubt(token.word);
    };
    const bool starts_with_condition =
        !lead.empty() && is_listed(lead.front().word, "should without once upon where");
    const auto denies = [](const Token& one, const Token& next) {
      return (one.word == "far" && next.word == "from") ||
             (one.word == "lie" && next.word == "that");
    };
    if (std::ranges::adjacent_find(lead, denies) != lead.end()) return false;
    if (starts_with_condition || has_listed(lead, "event case") ||
        std::ranges::any_of(lead, is_unasserted))
      return false;
    const auto last = std::find_if(lead.rbegin(), lead.rend(), [](const Token& token) {
      return !is_determiner(token.word) && !is_negation(token);
    });
    if (last == lead.rend()) return true;
    // "This is the address" is not in "find the address".
    if (has_word(said_before, is_form_of_be) && !has_word(lead, is_form_of_be)) return false;
    const auto is_said = [&](const Token& token) { return token.word == last->word; };
    if (is_qualifier(last->word) && mood_of(last->word) == Mood::plain) return false;
    // In "the agent of the owner pays", the owner does not.
    return !is_preposition(last->word) || std::ranges::any_of(said_before, is_said);
  }

  [[nodiscard]] std::vector<Way> first_ways(TokenSpan said_before, const Token& said) const {
    std::vector<Way> ways;
    std::size_t sentence = 0;
    std::size_t clause = 0;
    for (std::size_t at = 0; at < written_.size(); ++at) {
      if (ends_sentence(at)) sentence = at + 1;
      if (ends_sentence(at) || is_listed(written_[at].word, "; but whereas")) clause = at + 1;
      if (!is_same_token(claim_, said, source_, written_[at])) continue;
      const TokenSpan lead = written_.subspan(sentence, at - sentence);
      const TokenSpan in_clause = written_.first(at).subspan(std::min(clause, at));
      const bool is_half_of_word =
          written_[at].is_joined && !said.is_joined && !lead.empty() && !is_negation(lead.back());
      if (is_half_of_word || is_alternative(in_clause | std::views::reverse, ends_phrase)) continue;
      if (!may_start_after(lead, said_before) ||
          differ_in_mood({said_before, in_clause}, said, written_[at])) {
        continue;
      }
      const auto essential = std::find_if(in_clause.rbegin(), in_clause.rend(), is_essential);
      // A negation that is further away may or may not govern it.
      if (std::any_of(essential, in_clause.rend(), is_negation)) continue;
      compare_negations({said_before, in_clause}, ways.emplace_back(Way{at}));
    }
    return ways;
  }

  [[nodiscard]] std::vector<Way> longer_ways(const std::vector<Way>& ways, TokenSpan said_gap,
                                             const Token& said, bool may_be_subject) const {
    std::vector<Way> longer;
    for (const Way& way : ways) {
      const std::size_t end = std::min(written_.size(), way.last + longest_gap);
      for (std::size_t at = way.last + 1; at < end; ++at) {
        if (!is_same_token(claim_, said, source_, written_[at])) continue;
        const Gaps gaps{said_gap, written_.subspan(way.last + 1, at - way.last - 1)};
        if (!may_follow(written_[way.last], gaps, said, written_[at], may_be_subject)) continue;
        Way next{at, way.differences};
        compare_negations(gaps, next);
        const auto known = std::ranges::find(longer, at, &Way::last);
        if (known == longer.end()) {
          longer.push_back(std::move(next));
        } else if (next.differences.size() < known->differences.size()) {
          *known = std::move(next);
        }
      }
    }
    return longer;
  }

  // "but not on match days"
  static bool takes_back(TokenSpan trail) {
    return std::ranges::adjacent_find(trail, [](const Token& one, const Token& next) {
             return is_listed(one.word, "but however though , ;") &&
                    is_listed(next.word, "not never");
           }) != trail.end();
  }

  // What "is free for children" is not simply free.
  [[nodiscard]] bool narrows(const Way& way, TokenSpan trail) const {
    return way.last > 0 && is_form_of_be(written_[way.last - 1].word) &&
           written_[way.last].role == Token::Role::content && !trail.empty() &&
           is_listed(trail.front().word, "for on at in during to after before");
  }

  // "$5 to $9", "$5 at most" and "5 mg per kg" do not say the figure that they start with.
  [[nodiscard]] bool modifies_figure(const Way& way, TokenSpan trail) const {
    const Token& last = written_[way.last];
    const TokenSpan rest(std::ranges::find(trail, false, &Token::is_unit), trail.end());
    if (last.role != Token::Role::figure || rest.empty()) return false;
    const bool is_range =
        rest.size() > 1 && is_listed(rest[0].word, "to - through") &&
        rest[1].role == Token::Role::figure &&
        are_comparable(source_.figures[last.figure], source_.figures[rest[1].figure]);
    const bool is_bound = rest.size() > 1 && is_listed(rest[0].word, "at and") &&
                          is_listed(rest[1].word, "most least up above over under");
    return is_range || is_bound ||
           is_listed(rest[0].word,
                     "per plus more less fewer higher lower above below minimum maximum");
  }

  bool may_end(Way& way, TokenSpan said_after) const {
    std::size_t end = way.last + 1;
    while (end < written_.size() && !ends_sentence(end)) ++end;
    const TokenSpan trail = written_.subspan(way.last + 1, end - way.last - 1);
    if (has_word(trail, is_condition) || takes_back(trail) || narrows(way, trail)) return false;
    if (starts_joined(trail) || is_alternative(trail, ends_list) || modifies_figure(way, trail)) {
      return false;
    }
    const TokenSpan in_clause(trail.begin(), std::ranges::find_if(trail, ends_phrase));
    // Then the claim's words were only the subject, or the owner, of something else.
    if (in_clause.size() > 1 &&
        (is_auxiliary(in_clause.front().word) || in_clause.front().word == "s")) {
      return false;
    }
    if (has_word(in_clause, casts_doubt)) return false;
    const auto essential = std::ranges::find_if(in_clause, is_essential);
    if (std::any_of(essential, in_clause.end(), is_negation)) return false;
    compare_negations({said_after, in_clause}, way);
    return true;
  }

  const Statement& source_;
  const Statement& claim_;
  TokenSpan written_;
  TokenSpan said_;
};

}  // namespace

bool is_same_token(const Statement& claim, const Token& said, const Statement& source,
                   const Token& written) {
  if (said.role != written.role) return false;
  if (said.role == Token::Role::figure) {
    return likeness_of(claim.figures[said.figure], source.figures[written.figure]) ==
           Likeness::same;
  }
  return said.role == Token::Role::content ? said.stem == written.stem : said.word == written.word;
}

std::optional<std::vector<Difference>> sentence_says(const Statement& source,
                                                     const Statement& claim) {
  // A word or two, such as an item of a list, say something only with what they stand under.
  constexpr std::size_t least_terms = 3;
  const auto is_enough = [&](TokenSpan said) {
    const std::size_t terms = std::ranges::count_if(said, is_term);
    return terms + (has_word(said, is_auxiliary) ? 1 : 0) >= least_terms ||
           (terms > 0 && claim.stems() == source.stems() && said.size() == claim.tokens.size());
  };
  const TokenSpan all = claim.tokens;
  auto found = is_enough(all) ? SentenceMatcher(source, claim, all).match() : std::nullopt;
  // In "Payment: it is due in May", the label may stand anywhere in the sentence.
  const TokenSpan label(all.begin(), std::ranges::find(all, ":", &Token::word));
  if (found || label.size() > longest_label || label.size() == all.size()) return found;
  const auto is_topic = [&](const Token& token) {
    return token.role == Token::Role::filler ||
           (token.role == Token::Role::content && !is_qualifying(token) &&
            source.stems().contains(token.stem));
  };
  const TokenSpan rest = all.subspan(label.size() + 1);
  if (!std::ranges::all_of(label, is_topic) || !is_enough(rest)) return std::nullopt;
  return SentenceMatcher(source, claim, rest).match();
}

}  // namespace verbatim
