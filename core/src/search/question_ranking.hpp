#pragma once

#include "search/index.hpp"
#include "search/question.hpp"
#include "search/ranking.hpp"

namespace verbatim {

// The passages that have any term of a question, by BM25 with weight for headings and nearness.
//
// All are scored with their rough lengths first. Then they are taken in batches from the best down,
// and scored again with their true lengths, the nearness of their terms, and their neighbours.
class QuestionRanking {
 public:
  // Multiplies the weight of each term by its rarity. It needs a transaction for as long as it
  // lives.
  QuestionRanking(Database& database, Question& question, std::span<const std::string> languages);

  std::optional<Scored> next();

 private:
  // One term in one passage.
  struct Posting {
    std::int64_t row;
    std::uint32_t first_position;
    std::uint16_t position_count;
    std::uint16_t count;  // With the words that only the stem finds.
    bool is_in_heading;
  };

  struct Postings {
    double weight;
    bool counts_for_nearness;
    std::vector<Posting> all = {};
    std::vector<std::uint16_t> positions = {};

    // Null if the passage lacks the term.
    [[nodiscard]] const Posting* in(std::int64_t passage) const;
  };

  [[nodiscard]] Postings postings_of(const std::string& expression) const;
  [[nodiscard]] std::vector<Scored> rough_scores() const;
  [[nodiscard]] double score_of(std::int64_t passage, const Surroundings& surroundings) const;
  static double worth_of(const Posting& posting, double damping);

  Database& database_;
  double mean_length_;
  std::vector<Postings> terms_;
  BestFirst rough_;
  BestFirst batch_;
};

}  // namespace verbatim
