#include "search/question_ranking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "search/bm25.hpp"
#include "search/fts5.hpp"
#include "search/index.hpp"

namespace verbatim {
namespace {

constexpr std::size_t batch_size = 200;
// A term in the title or a heading above counts as so many in the passage.
constexpr double heading_weight = 2;
// A long section is cut into passages, and a cut may part the words of a question. So a term that
// only the passage before or after has counts for this share of one occurrence.
constexpr double neighbour_weight = 0.25;
// To be shorter than this share of the mean is no merit: such passages are mostly navigation.
constexpr double least_relative_length = 0.5;

// A word, and all that the index has with its stem in any of the languages.
std::string forms_of(const Question::Term& term, Vocabulary& vocabulary,
                     std::vector<Stemmer>& stemmers) {
  if (term.written.empty()) return expression_of(term.words);
  constexpr std::size_t most_forms = 64;
  std::set<std::string> forms{term.words.front()};
  for (Stemmer& stemmer : stemmers) {
    const std::string& stem = stemmer.stem_of(term.written);
    forms.insert(stem);
    for (const std::string& start : starts_for(stem)) {
      for (std::string& word : vocabulary.starting(start)) {
        if (forms.size() < most_forms && stemmer.stem_of(word) == stem)
          forms.insert(std::move(word));
      }
    }
  }
  return fmt::format("\"{}\"", fmt::join(forms, "\" OR \""));
}

struct Place {
  int position;
  std::size_t term;

  friend auto operator<=>(const Place&, const Place&) = default;
};

}  // namespace

QuestionRanking::QuestionRanking(Database& database, Question& question,
                                 std::span<const std::string> languages)
    : database_(database) {
  const IndexSize size = size_of_index(database);
  mean_length_ = std::max(
      1.0, static_cast<double>(size.bytes) / std::max(1.0, static_cast<double>(size.passages)));
  Vocabulary vocabulary(database);
  std::vector<Stemmer> stemmers(languages.begin(), languages.end());
  for (Question::Term& term : question.terms()) {
    database.check_interruption();
    Postings& postings = terms_.emplace_back(postings_of(forms_of(term, vocabulary, stemmers)));
    postings.counts_for_nearness = !term.written.empty();
    postings.weight = term.weight *= bm25::rarity(std::ssize(postings.all), size.passages);
  }
  rough_ = BestFirst(rough_scores());
}

QuestionRanking::Postings QuestionRanking::postings_of(const std::string& expression) const {
  Postings postings{};
  each_match(database_, expression, [&](WordsMatch& match) {
    Posting posting{match.row(), static_cast<std::uint32_t>(postings.positions.size()), 0, 0,
                    false};
    for (int phrase = 0; phrase < match.phrase_count(); ++phrase) {
      match.each_place(phrase, [&](Column column, int position) {
        if (column == Column::about) posting.is_in_heading = true;
        if (column == Column::stems) ++posting.count;
        if (column != Column::terms) return;
        ++posting.position_count;
        postings.positions.push_back(static_cast<std::uint16_t>(position));
      });
    }
    // A word may have been found both as it is, and by its stem.
    posting.count = std::max(posting.count, posting.position_count);
    postings.all.push_back(posting);
  });
  return postings;
}

const QuestionRanking::Posting* QuestionRanking::Postings::in(std::int64_t passage) const {
  const auto posting = std::ranges::lower_bound(
      all, passage, {}, [](const Posting& one) { return passage_of(one.row); });
  return posting != all.end() && passage_of(posting->row) == passage ? &*posting : nullptr;
}

double QuestionRanking::worth_of(const Posting& posting, double damping) {
  return bm25::worth(
      posting.count + (posting.is_in_heading ? heading_weight * damping / bm25::saturation : 0),
      damping);
}

// Each term's postings ascend, so they are merged into the scores so far.
std::vector<Scored> QuestionRanking::rough_scores() const {
  std::vector<Scored> scores;
  std::vector<Scored> merged;
  for (const Postings& term : terms_) {
    merged.clear();
    auto known = scores.begin();
    for (const Posting& posting : term.all) {
      Scored own{passage_of(posting.row),
                 term.weight * worth_of(posting, rough_damping_of(posting.row))};
      while (known != scores.end() && known->passage < own.passage) merged.push_back(*known++);
      if (known != scores.end() && known->passage == own.passage) own.score += known++->score;
      merged.push_back(own);
    }
    merged.insert(merged.end(), known, scores.end());
    std::swap(scores, merged);
  }
  return scores;
}

// Nearness is counted as Büttcher, Clarke and Lushman do: two different terms that follow each
// other each gain the weight of the other, over the square of their distance.
double QuestionRanking::score_of(std::int64_t passage, const Surroundings& surroundings) const {
  const double damping = bm25::damping(
      std::max(static_cast<double>(surroundings.length) / mean_length_, least_relative_length));
  double score = 0;
  std::vector<Place> places;
  for (std::size_t index = 0; index < terms_.size(); ++index) {
    const Postings& term = terms_[index];
    const Posting* posting = term.in(passage);
    if (posting == nullptr) {
      const bool is_beside = (surroundings.has_previous && term.in(passage - 1) != nullptr) ||
                             (surroundings.has_next && term.in(passage + 1) != nullptr);
      if (is_beside) score += neighbour_weight * term.weight * bm25::worth(1, damping);
      continue;
    }
    score += term.weight * worth_of(*posting, damping);
    if (!term.counts_for_nearness) continue;
    for (const int position :
         std::span(term.positions).subspan(posting->first_position, posting->position_count)) {
      places.push_back({position, index});
    }
  }
  std::ranges::sort(places);
  std::vector<double> gains(terms_.size());
  for (std::size_t next = 1; next < places.size(); ++next) {
    const Place one = places[next - 1];
    const Place other = places[next];
    if (one.term == other.term || one.position == other.position) continue;
    const double nearness = std::pow(other.position - one.position, -2);
    gains[one.term] += terms_[other.term].weight * nearness;
    gains[other.term] += terms_[one.term].weight * nearness;
  }
  for (std::size_t index = 0; index < terms_.size(); ++index) {
    score += std::min(1.0, terms_[index].weight) * bm25::worth(gains[index], damping);
  }
  return score;
}

std::optional<Scored> QuestionRanking::next() {
  if (const std::optional<Scored> best = batch_.next()) return best;
  std::vector<Scored> batch;
  while (batch.size() < batch_size) {
    const std::optional<Scored> rough = rough_.next();
    if (!rough) break;
    if (const auto surroundings = surroundings_of(database_, rough->passage)) {
      batch.push_back({rough->passage, score_of(rough->passage, *surroundings)});
    }
  }
  batch_ = BestFirst(std::move(batch));
  return batch_.next();
}

}  // namespace verbatim
