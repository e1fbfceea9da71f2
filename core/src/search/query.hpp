#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/canonical_text.hpp"

namespace verbatim {

// What a user typed, as phrases that must all occur. A phrase is the text between two quote marks
// or between spaces, such as `foo-bar`. Nothing else in it has any meaning, so nothing is an error.
class SearchQuery {
 public:
  explicit SearchQuery(std::string_view typed);

  [[nodiscard]] bool is_empty() const { return phrases_.empty(); }
  // In the syntax of FTS5.
  [[nodiscard]] std::string expression() const;

  struct Occurrences {
    std::vector<Slice> all;  // Ascending, and joined where they overlap.
    Slice tightest;          // The shortest stretch that has every phrase.
  };
  // Nothing, unless every phrase occurs.
  [[nodiscard]] std::optional<Occurrences> find_in(std::string_view text) const;

 private:
  using Phrase = std::vector<std::string>;

  void add_phrase(std::string_view text);

  std::vector<Phrase> phrases_;
};

}  // namespace verbatim
