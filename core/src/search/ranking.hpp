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
std::int64_t passage_of(std::int64_t words_row);
double rough_damping_of(std::int64_t words_row);

struct Scored {
  std::int64_t passage = 0;
  double score = 0;
};

// Gives the best first, and the first indexed among equals, without sorting the rest.
class BestFirst {
 public:
  explicit BestFirst(std::vector<Scored> all = {});

  std::optional<Scored> next();

 private:
  std::vector<Scored> heap_;
};

// The passages whose own words match an expression in the syntax of FTS5, by BM25.
BestFirst rank_matches(Database& database, const std::string& expression);

}  // namespace verbatim
