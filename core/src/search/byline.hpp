// Who wrote a document and when, by its own account.
#pragma once

#include <optional>
#include <string>
#include <vector>
#include <verbatim/store.hpp>

#include "rendition/rendition.hpp"
#include "search/query.hpp"

namespace verbatim {

struct Byline {
  // "2025-03-01", or "2025-03" or "2025" if it says no more. Empty if it has none.
  std::string date = {};
  std::vector<std::string> authors = {};
};

// The day is the one that is written, in the author's own time zone.
Byline byline_of(const Metadata& metadata);

class BylineFilter {
 public:
  // Throws a usage Error for a day or an author that is none.
  explicit BylineFilter(const SearchOptions& options);

  bool operator()(const Byline& byline) const;

 private:
  std::string after_;
  std::string before_;
  SearchQuery author_;
};

}  // namespace verbatim
