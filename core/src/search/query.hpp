#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/occurrences.hpp"

namespace verbatim {

// Folded words in a row.
using Phrase = std::vector<std::string>;

// In the syntax of FTS5, whose time grows with the square of a phrase. So of a long one, it is only
// the start, and what it matches must be checked.
constexpr std::size_t longest_indexed_phrase = 32;
std::string expression_of(std::span<const std::string> phrase);

// What a user typed, as phrases that must all occur. A phrase is the text between two quote marks
// or between spaces, such as `foo-bar`. Nothing else in it has any meaning, so nothing is an error.
class SearchQuery {
 public:
  explicit SearchQuery(std::string_view typed);

  [[nodiscard]] bool is_empty() const { return phrases_.empty(); }
  [[nodiscard]] const std::vector<Phrase>& phrases() const { return phrases_; }
  // In the syntax of FTS5. Unless it is exact, it asks for only a part of a very long query.
  [[nodiscard]] std::string expression() const;
  [[nodiscard]] bool is_expression_exact() const;

  // Nothing, unless every phrase occurs. The best is the shortest stretch that has them all.
  [[nodiscard]] std::optional<Occurrences> find_in(std::string_view text) const;

 private:
  void add_phrase(std::string_view text);

  std::vector<Phrase> phrases_;
};

}  // namespace verbatim
