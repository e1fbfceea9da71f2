#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <verbatim/document.hpp>

#include "text/long_phrase.hpp"
#include "text/slice.hpp"

namespace re2 {
class RE2;
}

namespace verbatim {

// What `find` looks for in canonical text.
class Pattern {
 public:
  // Throws a usage Error if the query's argument is empty, not UTF-8, or no regular expression.
  explicit Pattern(const Query& query);
  ~Pattern();

  // Hands over each match that is not empty, from left to right, with none overlapping.
  void find_in(std::string_view text, const std::function<void(Slice)>& take) const;

 private:
  // One of the three is there.
  std::string word_;  // What needs no more than a search for its bytes.
  std::unique_ptr<re2::RE2> expression_;
  std::optional<LongPhrase> long_phrase_;
};

}  // namespace verbatim
