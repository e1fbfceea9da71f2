#include "search/ranking.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>

namespace verbatim {
namespace {

// Lengths are told apart in steps of half an octave, from `shortest_length` bytes. To be shorter
// still is no merit: such passages are mostly a page's navigation.
constexpr std::int64_t length_classes = 4;
constexpr double shortest_length = 500;
// The usual parameters of BM25. Passages are cut to one size, so a constant serves as their mean.
constexpr double saturation = 1.2;
constexpr double length_weight = 0.75;
constexpr double usual_length = 1000;

constexpr const char* scorer_type = "verbatim_scorer";

// Gathers the matches of one query, as FTS5 shows them to it.
class Scorer {
 public:
  explicit Scorer(std::vector<Ranking::Match>& matches) : matches_(matches) {
    for (std::size_t step = 0; step < damping_.size(); ++step) {
      const double length = shortest_length * std::exp2(static_cast<double>(step) / 2);
      damping_[step] = saturation * (1 - length_weight + length_weight * length / usual_length);
    }
  }

  // An auxiliary function of FTS5, whose argument is the Scorer.
  static void score(const Fts5ExtensionApi* api, Fts5Context* match, sqlite3_context* result, int,
                    sqlite3_value** arguments) {
    auto* scorer = static_cast<Scorer*>(sqlite3_value_pointer(arguments[0], scorer_type));
    try {
      const int status = scorer->add(*api, match);
      if (status != SQLITE_OK) sqlite3_result_error_code(result, status);
    } catch (const std::bad_alloc&) {
      sqlite3_result_error_nomem(result);
    }
  }

 private:
  int add(const Fts5ExtensionApi& api, Fts5Context* match) {
    int status = weights_.empty() ? weigh_phrases(api, match) : SQLITE_OK;
    const auto row = static_cast<std::uint64_t>(api.xRowid(match));
    double score = 0;
    for (int phrase = 0; status == SQLITE_OK && phrase < std::ssize(weights_); ++phrase) {
      Fts5PhraseIter place{};
      int column = 0;
      int offset = 0;
      double count = 0;
      status = api.xPhraseFirst(match, phrase, &place, &column, &offset);
      for (; status == SQLITE_OK && column >= 0; api.xPhraseNext(match, &place, &column, &offset)) {
        ++count;
      }
      score +=
          weights_[phrase] * count * (saturation + 1) / (count + damping_[row % length_classes]);
    }
    matches_.push_back({static_cast<std::int64_t>(row / length_classes), score});
    return status;
  }

  // A rare phrase weighs more. That takes a pass over each, and one alone is not worth it.
  int weigh_phrases(const Fts5ExtensionApi& api, Fts5Context* match) {
    weights_.assign(api.xPhraseCount(match), 1);
    if (weights_.size() == 1) return SQLITE_OK;
    sqlite3_int64 all = 0;
    int status = api.xRowCount(match, &all);
    for (int phrase = 0; status == SQLITE_OK && phrase < std::ssize(weights_); ++phrase) {
      double having = 0;
      status = api.xQueryPhrase(match, phrase, &having, [](auto*, auto*, void* count) {
        ++*static_cast<double*>(count);
        return SQLITE_OK;
      });
      weights_[phrase] = std::log1p((static_cast<double>(all) - having + 0.5) / (having + 0.5));
    }
    return status;
  }

  std::vector<Ranking::Match>& matches_;
  std::array<double, length_classes> damping_{};
  std::vector<double> weights_;
};

constexpr auto is_worse = [](const Ranking::Match& one, const Ranking::Match& other) {
  return one.score != other.score ? one.score < other.score : one.passage > other.passage;
};

void define_score_function(Database& database) {
  if (database.integer("SELECT 1 FROM pragma_function_list WHERE name = 'score'") != 0) return;
  fts5_api* fts5 = nullptr;
  database.run("SELECT fts5(?)", Pointer{&fts5, "fts5_api_ptr"});
  if (fts5->xCreateFunction(fts5, "score", nullptr, Scorer::score, nullptr) != SQLITE_OK) {
    throw std::bad_alloc();
  }
}

}  // namespace

std::int64_t words_row(std::int64_t passage, std::uint64_t length) {
  const double steps = 2 * std::log2(std::max(1.0, static_cast<double>(length) / shortest_length));
  return passage * length_classes + std::min<std::int64_t>(std::lround(steps), length_classes - 1);
}

Ranking::Ranking(Database& database, const std::string& expression) {
  define_score_function(database);
  Scorer scorer(heap_);
  // The function gives NULL, so no row comes back.
  database.run("SELECT 1 FROM search_words WHERE search_words MATCH ? AND score(search_words, ?)",
               expression, Pointer{&scorer, scorer_type});
  std::make_heap(heap_.begin(), heap_.end(), is_worse);
}

std::optional<Ranking::Match> Ranking::next() {
  if (heap_.empty()) return std::nullopt;
  std::pop_heap(heap_.begin(), heap_.end(), is_worse);
  const Match best = heap_.back();
  heap_.pop_back();
  return best;
}

}  // namespace verbatim
