#include "search/ranking.hpp"

#include <array>
#include <numbers>

#include "search/bm25.hpp"
#include "search/fts5.hpp"

namespace verbatim {
namespace {

// Lengths are told apart in steps of half an octave, from `shortest_length` bytes. To be shorter
// still is no merit: such passages are mostly a page's navigation.
constexpr std::uint64_t length_classes = 4;
constexpr double shortest_length = 500;
// Passages are cut to one size, so a constant serves as their mean.
constexpr double usual_length = 1000;

constexpr auto is_worse = [](const Scored& one, const Scored& other) {
  return one.score != other.score ? one.score < other.score : one.passage > other.passage;
};

// A rare phrase weighs more. That takes a pass over each, and one alone is not worth it.
std::vector<double> weights_of(WordsMatch& match) {
  std::vector<double> weights(match.phrase_count(), 1);
  for (int phrase = 0; weights.size() > 1 && phrase < std::ssize(weights); ++phrase) {
    weights[phrase] = bm25::rarity(match.rows_with(phrase), match.row_count());
  }
  return weights;
}

}  // namespace

std::int64_t words_row(std::int64_t passage, std::uint64_t length) {
  const double steps = 2 * std::log2(std::max(1.0, static_cast<double>(length) / shortest_length));
  return static_cast<std::int64_t>(passage * length_classes +
                                   std::min<std::uint64_t>(std::lround(steps), length_classes - 1));
}

std::int64_t passage_of(std::int64_t words_row) {
  return static_cast<std::int64_t>(words_row / length_classes);
}

double rough_damping_of(std::int64_t words_row) {
  constexpr std::array<double, length_classes> steps{1, std::numbers::sqrt2, 2,
                                                     2 * std::numbers::sqrt2};
  return bm25::damping(shortest_length * steps[words_row % length_classes] / usual_length);
}

BestFirst::BestFirst(std::vector<Scored> all) : heap_(std::move(all)) {
  std::ranges::make_heap(heap_, is_worse);
}

std::optional<Scored> BestFirst::next() {
  if (heap_.empty()) return std::nullopt;
  std::ranges::pop_heap(heap_, is_worse);
  const Scored best = heap_.back();
  heap_.pop_back();
  return best;
}

BestFirst rank_matches(Database& database, const std::string& expression) {
  std::vector<Scored> all;
  std::vector<double> weights;
  each_match(database, "terms : (" + expression + ')', [&](WordsMatch& match) {
    if (weights.empty()) weights = weights_of(match);
    double score = 0;
    for (int phrase = 0; phrase < std::ssize(weights); ++phrase) {
      double count = 0;
      match.each_place(phrase, [&](Column, int) { ++count; });
      score += weights[phrase] * bm25::worth(count, rough_damping_of(match.row()));
    }
    all.push_back({passage_of(match.row()), score});
  });
  return BestFirst(std::move(all));
}

}  // namespace verbatim
