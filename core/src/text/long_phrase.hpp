#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "text/slice.hpp"

namespace verbatim {

// Finds a phrase of any length in one pass, by the method of Knuth, Morris and Pratt. A space in
// the phrase matches any run of white space.
class LongPhrase {
 public:
  LongPhrase(std::string_view phrase, bool ignores_case);

  // Hands over each match, from left to right, with none overlapping.
  void find_in(std::string_view text, const std::function<void(Slice)>& take) const;

 private:
  // Reads a character or a run of white space, and moves `at` past it.
  char32_t read(std::string_view text, std::size_t& at) const;
  // How many symbols match after `symbol`, if `matched` did before it.
  [[nodiscard]] std::size_t advance(std::size_t matched, char32_t symbol) const;

  bool ignores_case_;
  std::u32string symbols_;
  // For each count of matched symbols, how many still match when the next one does not.
  std::vector<std::size_t> fallback_;
};

}  // namespace verbatim
