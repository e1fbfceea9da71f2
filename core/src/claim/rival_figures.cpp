// A figure that a source has may still be wrong: it may be that of the next row, or of the other
// half of the sentence. So each figure of a claim is held against all of its kind in the evidence.
// A rival wins if the words that belong to it fit the claim better than those of any that agrees.
#include "claim/rival_figures.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "claim/labels.hpp"
#include "figure/likeness.hpp"
#include "figure/numerals.hpp"

namespace verbatim {
namespace {

// The share of a figure's words that a sentence needs in order to be "the same sentence".
constexpr double least_share = 0.5;
constexpr std::size_t least_words_in_common = 2;

// A figure of the evidence, as seen from one of the claim.
struct Contender {
  std::size_t evidence;
  const Statement* statement;
  std::size_t figure;
  FigureLabel label;
  TermSet shared = {};  // Those of the claimed figure's words that speak for it.
};

TermSet without(const TermSet& terms, const TermSet& others) {
  TermSet rest;
  std::ranges::set_difference(terms, others, std::inserter(rest, rest.end()));
  return rest;
}

bool refers_back(const Statement& sentence) {
  return std::ranges::any_of(sentence.tokens, [](const Token& token) {
    return is_listed(token.word, "it its they their them this these he his she her");
  });
}

// "37 patients at 1,842 sites", and "fell to 38% from 41%".
bool is_in_place_of(const FigureLabel& said, const FigureLabel& rival,
                    const FigureLabel& agreeing) {
  const auto is_rivals = [&](std::string FigureLabel::*word) {
    return !(said.*word).empty() && !(agreeing.*word).empty() && said.*word == rival.*word &&
           said.*word != agreeing.*word;
  };
  return is_rivals(&FigureLabel::counted) || is_rivals(&FigureLabel::preposition);
}

class Contest {
 public:
  // With its `topic`, the claim is held only against rows.
  Contest(const Statement& claim, std::size_t figure, std::span<const Statement* const> evidence,
          TermSet topic)
      : claim_(claim),
        stated_(claim.figures[figure]),
        topic_(std::move(topic)),
        label_(claim, figure),
        words_(words_of(label_)) {
    for (std::size_t index = 0; index < evidence.size(); ++index) {
      const Statement& source = *evidence[index];
      for (const Token& token : source.tokens) {
        if (token.role == Token::Role::figure) enter(index, source, token);
      }
    }
  }

  [[nodiscard]] std::optional<Contender> winner() const {
    const Contender* best = nullptr;
    for (const Contender& rival : rivals_) {
      const auto loses = [&](const Contender& agreeing) { return beats(rival, agreeing); };
      if (!fits(rival) || !std::ranges::all_of(agreeing_, loses) || is_spoken_for(rival)) continue;
      if (best == nullptr || rank_of(rival) > rank_of(*best)) best = &rival;
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
  }

 private:
  [[nodiscard]] TermSet words_of(const FigureLabel& label) const {
    TermSet words = label.all();
    words.insert(topic_.begin(), topic_.end());
    return words;
  }

  void enter(std::size_t index, const Statement& source, const Token& token) {
    const Figure& figure = source.figures[token.figure];
    const bool agrees = likeness_of(stated_, figure) != Likeness::none;
    const bool may_compete = !token.is_header && (topic_.empty() || source.is_row);
    if (!agrees && !(may_compete && are_comparable(stated_, figure))) return;
    Contender contender{index, &source, token.figure, {source, token.figure}};
    // "The first layer" and "a new one" are not held against just any number, nor a day against a
    // year.
    const bool counts_the_same =
        (!label_.counted.empty() && label_.counted == contender.label.counted) ||
        (stated_.unit != nullptr && stated_.unit == figure.unit) || source.is_row;
    if (!agrees && (stated_.is_casual || figure.is_casual) && !counts_the_same) return;
    if (!agrees && stated_.date.day != 0 && figure.is_year) return;
    TermSet own = source.is_row ? contender.label.all() : source.terms();
    // What a statement is read with may excuse a figure, but it accuses none.
    if (agrees) own.insert(source.topic.begin(), source.topic.end());
    if (agrees && (refers_back(source) || contender.label.before.empty())) {
      own.insert(source.preceding.begin(), source.preceding.end());
    }
    contender.shared = without(words_, without(words_, own));
    (agrees ? agreeing_ : rivals_).push_back(std::move(contender));
  }

  [[nodiscard]] std::pair<std::size_t, std::size_t> rank_of(const Contender& rival) const {
    return {rival.shared.size(), count_common(rival.label.all(), words_)};
  }

  // Whether it is about the same thing.
  [[nodiscard]] bool fits(const Contender& rival) const {
    const Statement& source = *rival.statement;
    if (source.is_row) {
      const bool has_column =
          rival.label.after.empty() || count_common(rival.label.after, words_) > 0;
      return count_common(rival.label.before, words_) > 0 && (has_column || !agreeing_.empty());
    }
    const TermSet stems = source.stems();
    if (is_tabular(source) && !stems.empty() && count_common(stems, words_) == stems.size() &&
        !stated_.is_casual) {
      // A line with one figure may be any field of a form, so it has to be what the claim is about.
      return source.figures.size() > 1 || 2 * stems.size() >= words_.size();
    }
    return !rival.shared.empty() && fits_as_sentence(rival);
  }

  // The less speaks for the claim's figure, the fewer of its words a rival needs.
  [[nodiscard]] bool fits_as_sentence(const Contender& rival) const {
    const double share =
        static_cast<double>(rival.shared.size()) / static_cast<double>(words_.size());
    if (std::ranges::count(agreeing_, rival.statement, &Contender::statement) > 0)
      return share >= least_share;
    const Figure& figure = rival.statement->figures[rival.figure];
    const bool is_of_same_kind = (stated_.unit != nullptr && stated_.unit == figure.unit) ||
                                 (!label_.counted.empty() && label_.counted == rival.label.counted);
    const bool is_in_same_place =
        is_of_same_kind || (!label_.previous.empty() && label_.previous == rival.label.previous);
    const bool is_unrelated =
        std::ranges::all_of(agreeing_, [](const Contender& one) { return one.shared.empty(); });
    if (is_unrelated && !stated_.is_casual) return is_in_same_place && share >= least_share;
    return is_in_same_place && share == 1 && rival.shared.size() >= least_words_in_common;
  }

  // Whether the claim gives it too, and with as good a right: "from 1,200 to 1,500 in 2024".
  [[nodiscard]] bool is_spoken_for(const Contender& rival) const {
    const TermSet label = rival.label.all();
    for (std::size_t other = 0; other < claim_.figures.size(); ++other) {
      const Figure& figure = claim_.figures[other];
      if (&figure == &stated_ ||
          likeness_of(figure, rival.statement->figures[rival.figure]) == Likeness::none)
        continue;
      const FigureLabel own(claim_, other);
      if (count_common(words_of(own), label) >= count_common(words_, label) &&
          !is_in_place_of(label_, rival.label, own)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool beats(const Contender& rival, const Contender& agreeing) const {
    if (rival.statement != agreeing.statement || rival.statement->is_row) {
      // Each has a name of its own, and the claim gives only the rival's.
      const bool has_other_name = !without(agreeing.label.all(), words_).empty();
      // A title that both stand under speaks for neither.
      const TermSet for_agreeing =
          without(agreeing.shared, without(rival.statement->topic, rival.shared));
      return has_other_name && rival.shared.size() > for_agreeing.size() &&
             std::ranges::includes(rival.shared, for_agreeing);
    }
    if (is_in_place_of(label_, rival.label, agreeing.label)) return true;
    if (rival.shared.size() + 1 < words_.size()) return false;  // The claim may be of other words.
    const TermSet own_after = without(agreeing.label.after, rival.label.all());
    const std::string& own_before = agreeing.label.previous;
    const bool is_other_before = !own_before.empty() && own_before != rival.label.previous;
    if (count_common(own_after, words_) > 0 || (is_other_before && words_.contains(own_before)))
      return false;
    const bool wins_after =
        !own_after.empty() &&
        count_common(without(rival.label.after, agreeing.label.all()), words_) > 0;
    const bool wins_before =
        is_other_before && words_.contains(rival.label.previous) &&
        (rival.label.preposition.empty() || rival.label.preposition == label_.preposition);
    return wins_after || wins_before || wins_by_subject(rival.label, agreeing.label);
  }

  // In "ferries earned $52 and cargo earned $71", both have one verb, and each its own subject.
  [[nodiscard]] bool wins_by_subject(const FigureLabel& rival, const FigureLabel& agreeing) const {
    const TermSet own = without(agreeing.before, rival.all());
    return rival.previous == agreeing.previous && !own.empty() && count_common(own, words_) == 0 &&
           count_common(without(rival.before, agreeing.all()), words_) > 0;
  }

  const Statement& claim_;
  const Figure& stated_;
  TermSet topic_;
  FigureLabel label_;
  TermSet words_;
  std::vector<Contender> agreeing_;
  std::vector<Contender> rivals_;
};

std::optional<Contender> rival_of(const Statement& claim, std::size_t figure,
                                  std::span<const Statement* const> evidence) {
  std::optional<Contender> rival = Contest(claim, figure, evidence, {}).winner();
  if (rival || claim.topic.empty()) return rival;
  return Contest(claim, figure, evidence, claim.topic).winner();
}

// With what makes it differ, though that may not be written at it.
std::string spelling_of(const Statement& statement, std::size_t index, const Figure& other) {
  const Token& token = statement.token_of(index);
  const Figure& figure = statement.figures[index];
  std::string words = token.written;
  if (figure.value < 0 && words == figure.spelling) words = '(' + words + ')';
  const bool lacks_scale =
      figure.is_in_cell && words.ends_with(figure.spelling + (figure.value < 0 ? ")" : ""));
  for (const std::string_view scale : {"thousand", "million", "billion"}) {
    if (lacks_scale && scale_named(scale) == figure.scale) words.append(" ").append(scale);
  }
  for (std::size_t at = &token - statement.tokens.data() + 1;
       figure.unit != other.unit && at < statement.tokens.size() && statement.tokens[at].is_unit;
       ++at) {
    words += ' ' + statement.tokens[at].written;
  }
  return words;
}

}  // namespace

Judgement find_rival_figures(const Statement& claim, std::span<const FigureStatus> figures,
                             std::span<const Statement* const> evidence) {
  constexpr std::size_t most_contested = 32;
  Judgement judgement;
  // A year is more often right, and the figure beside it wrong, than the other way round.
  for (const bool takes_years : {false, true}) {
    for (std::size_t index = 0; index < std::min(figures.size(), most_contested); ++index) {
      const Figure& stated = claim.figures[index];
      const bool is_excused =
          figures[index] == FigureStatus::asked || figures[index] == FigureStatus::calculated;
      const bool is_explained =
          takes_years && !judgement.differences.empty() && figures[index] != FigureStatus::missing;
      if (stated.is_year != takes_years || is_excused || is_explained ||
          claim.token_of(index).is_header)
        continue;
      const std::optional<Contender> rival = rival_of(claim, index, evidence);
      if (!rival || (!judgement.differences.empty() && rival->evidence != judgement.evidence))
        continue;
      judgement.kind = Judgement::Kind::altered;
      judgement.evidence = rival->evidence;
      judgement.differences.push_back(
          {Difference::Kind::number,
           spelling_of(claim, index, rival->statement->figures[rival->figure]),
           spelling_of(*rival->statement, rival->figure, stated)});
    }
  }
  return judgement;
}

}  // namespace verbatim
