#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "store/database.hpp"

namespace verbatim {

// The row number of a passage's words in FTS5. It carries the passage's rough length, which BM25
// needs for every match: looking that up takes most of the time of a search for a common word.
std::int64_t words_row(std::int64_t passage, std::uint64_t length);

// The passages that match a query, the best first by BM25, and the first indexed among equals.
class Ranking {
 public:
  struct Match {
    std::int64_t passage = 0;
    double score = 0;
  };

  // The query is in the syntax of FTS5.
  Ranking(Database& database, const std::string& expression);

  std::optional<Match> next();

 private:
  std::vector<Match> heap_;
};

}  // namespace verbatim
