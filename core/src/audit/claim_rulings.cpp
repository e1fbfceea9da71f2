#include <algorithm>

#include "audit/figure_statuses.hpp"
#include "audit/naming.hpp"
#include "audit/rulings.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_evidence_shown = 3;
// With this share of a claim's words, the named source may well say it in other words.
constexpr double overlap_of_paraphrase = 0.75;

// The one that the verdict rests on, and then those that add the most to it.
std::vector<const Evidence*> evidence_to_show(const Statement& claim,
                                              std::vector<const Evidence*> all, std::size_t first,
                                              bool is_match) {
  std::vector<const Evidence*> shown;
  TermSet lacking = claim.terms();
  const auto gain_of = [&](const Evidence* one) {
    return count_common(lacking, one->statement.terms());
  };
  for (auto next = all.begin() + static_cast<std::ptrdiff_t>(first); next < all.end();) {
    shown.push_back(*next);
    for (const std::string& term : (*next)->statement.terms()) lacking.erase(term);
    all.erase(next);
    next = std::ranges::max_element(all, {}, gain_of);
    if (is_match || shown.size() == most_evidence_shown || next == all.end() || gain_of(*next) == 0)
      break;
  }
  return shown;
}

void add_words_missing(Ruling& ruling, const Statement& claim,
                       std::span<const Evidence* const> shown) {
  TermSet lacking = claim.stems();
  const auto count = static_cast<double>(lacking.size());
  for (const Evidence* one : shown) {
    for (const std::string& stem : one->statement.stems()) lacking.erase(stem);
  }
  ruling.overlap = count > 0 ? 1 - static_cast<double>(lacking.size()) / count : 0;
  for (const Token& token : claim.tokens) {
    if (token.role == Token::Role::content && lacking.erase(token.stem) > 0)
      ruling.missing.push_back(token.written);
  }
}

// As if these were the only sources.
Ruling weigh(const Statement& claim, const ClaimEvidence& evidence, const FigureStatuses& statuses,
             const Judge& judge) {
  const std::vector<const Evidence*> all = evidence.evidence();
  std::vector<const Statement*> statements;
  statements.reserve(all.size());
  for (const Evidence* one : all) statements.push_back(&one->statement);
  Judgement judgement = judge.judge(claim, statuses, statements);

  Ruling ruling{.verdict = Verdict::unverified, .differences = std::move(judgement.differences)};
  for (std::size_t index = 0; index < statuses.size(); ++index) {
    const Figure& figure = claim.figures[index];
    if (figure.is_casual) continue;
    const Sighting* sighting = evidence.sighting_of(index);
    ruling.figures.push_back(
        {claim.token_of(index).written,
         figure.slice,
         {},
         statuses[index],
         sighting != nullptr ? std::optional(sighting->citation) : std::nullopt});
    if (statuses[index] == FigureStatus::missing) ruling.verdict = Verdict::not_found;
  }
  if (judgement.kind == Judgement::Kind::matched) ruling.verdict = Verdict::matched;
  if (judgement.kind == Judgement::Kind::altered) ruling.verdict = Verdict::altered;

  const std::vector<const Evidence*> shown =
      evidence_to_show(claim, all, judgement.evidence, ruling.verdict == Verdict::matched);
  for (const Evidence* one : shown) ruling.matches.push_back(one->match);
  add_words_missing(ruling, claim, shown);
  return ruling;
}

bool confirms(const Ruling& ruling) {
  return ruling.verdict == Verdict::matched ||
         (ruling.verdict == Verdict::unverified && ruling.has_found_figure());
}

// Whether other sources hold a claim that those which should have do not.
bool is_better(const Ruling& elsewhere, const Ruling& own) {
  if (own.verdict > Verdict::unverified) return confirms(elsewhere) && !elsewhere.matches.empty();
  return own.verdict == Verdict::unverified && elsewhere.verdict == Verdict::matched &&
         own.overlap < overlap_of_paraphrase;
}

Ruling rule_on(const Statement& claim, const SortedEvidence<ClaimEvidence>& evidence,
               const Naming& naming, const FigureStatuses& statuses, const Judge& judge) {
  const auto weigh_by = [&](const ClaimEvidence& other) {
    FigureStatuses found = statuses_by(other, claim);
    for (std::size_t index = 0; index < found.size(); ++index) {
      const bool needs_no_source =
          statuses[index] == FigureStatus::asked || statuses[index] == FigureStatus::calculated;
      if (found[index] == FigureStatus::missing && needs_no_source) found[index] = statuses[index];
    }
    return weigh(claim, other, found, judge);
  };
  const auto as = [&](Verdict verdict, Ruling ruling) {
    ruling.verdict = verdict;
    ruling.reason = naming.reason_for(verdict);
    return ruling;
  };
  Ruling own = weigh(claim, naming.binds() ? evidence.named : evidence.anywhere, statuses, judge);
  if (naming.names_unknown_source()) return as(Verdict::misattributed, weigh_by(evidence.anywhere));
  if (naming.names_unreadable_source() && !confirms(own))
    return as(Verdict::unreadable, weigh_by(evidence.anywhere));

  if (const Ruling earlier = weigh_by(evidence.earlier); is_better(earlier, own)) {
    Ruling today = weigh_by(evidence.successor);
    if (!confirms(today) ||
        (earlier.verdict == Verdict::matched && today.verdict != Verdict::matched)) {
      today.verdict = Verdict::outdated;
      today.earlier = earlier.matches.front();
      today.reason = reason_for_outdated(earlier.matches.front());
      return today;
    }
  }
  if (!naming.binds()) return own;
  Ruling elsewhere = weigh_by(evidence.anywhere);
  // The figure of another row is no less altered because some source has it.
  const bool is_altered = own.verdict == Verdict::altered && elsewhere.verdict != Verdict::matched;
  if (is_altered || !is_better(elsewhere, own)) return own;
  return as(Verdict::misattributed, std::move(elsewhere));
}

}  // namespace

std::vector<Ruling> rule_on_claims(const AnswerParts& parts, const Dossier& dossier,
                                   const Judge& judge) {
  std::vector<Naming> namings;
  std::vector<FigureStatuses> statuses;
  for (std::size_t index = 0; index < parts.claims.size(); ++index) {
    const SortedEvidence<ClaimEvidence>& evidence = dossier.claims[index];
    std::vector<std::string_view> passages;
    for (const Evidence* one : evidence.anywhere.evidence())
      passages.emplace_back(one->match.sentence);
    const Naming& naming =
        namings.emplace_back(parts, dossier, parts.claims[index].attributions, passages);
    statuses.push_back(
        statuses_by(naming.binds() ? evidence.named : evidence.anywhere, parts.statements[index]));
  }
  explain_missing_figures(parts, statuses);

  std::vector<Ruling> rulings;
  for (std::size_t index = 0; index < parts.claims.size(); ++index) {
    Ruling& ruling = rulings.emplace_back(rule_on(parts.statements[index], dossier.claims[index],
                                                  namings[index], statuses[index], judge));
    ruling.slice = parts.claims[index].slice;
    ruling.named = namings[index].names();
  }
  return rulings;
}

}  // namespace verbatim
