#include "search/ranking.hpp"

#include <algorithm>

namespace verbatim {
namespace {

bool is_worse(const Ranking::Match& one, const Ranking::Match& other) {
  return one.score != other.score ? one.score < other.score : one.passage > other.passage;
}

}  // namespace

Ranking::Ranking(Database& database, const SearchQuery& query) {
  for (Rows rows = database.query(
           "SELECT rowid, -bm25(search_words) FROM search_words WHERE search_words MATCH ?",
           query.expression());
       rows.next();) {
    heap_.push_back({rows.integer(0), rows.real(1)});
  }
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
