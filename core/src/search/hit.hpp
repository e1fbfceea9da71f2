#pragma once

#include <optional>
#include <string>
#include <verbatim/document.hpp>

#include "search/passages.hpp"
#include "search/query.hpp"

namespace verbatim {

// A passage that the index gave for a query.
struct Match {
  std::string label;
  double score = 0;
  Passage passage;
};

// The record of a hit. Its text and places come from the document and not from the index, so they
// are right even if that is stale; and if the passage no longer has the words, there is no hit.
std::optional<Record> hit_in(Document& document, const Match& match, const SearchQuery& query,
                             const RecordOptions& options);

}  // namespace verbatim
