#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <verbatim/store.hpp>

#include "search/passages.hpp"
#include "search/question.hpp"

namespace verbatim {

// A passage that the index gave for a query.
struct Match {
  std::string label;
  double score = 0;
  Passage passage;
};

// Makes the records of one document's hits. Their text and places come from the document and not
// from the index, so they are right even if that is stale.
class Hits {
 public:
  using Query = std::variant<SearchQuery, Question>;

  Hits(Document& document, const Query& query, const SearchOptions& options)
      : reading_(reading_of(document)), query_(query), options_(options) {}

  // Nothing if the passage does not have the words after all, or not in its main content.
  std::optional<Record> hit_for(const Match& match);
  // Whether the index has been wrong about the text.
  [[nodiscard]] bool is_stale() const { return is_stale_; }

 private:
  struct Found {
    Slice passage;  // With `main`, the part of it that is shown.
    Occurrences words;
  };

  std::optional<Occurrences> find_in(std::string_view text);
  std::optional<Found> find_in(const Passage& passage);
  const std::string& chunk_at(std::size_t position);

  Reading& reading_;
  const Query& query_;
  const SearchOptions& options_;
  std::optional<Stemmer> stemmer_;
  std::map<std::size_t, std::string> chunks_;  // Their ids, by their ends.
  bool is_stale_ = false;
};

}  // namespace verbatim
