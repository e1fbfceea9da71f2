#pragma once

#include <algorithm>
#include <vector>

namespace verbatim::pages {

// The middle number, the greater of two, or 0 of none.
template <class Number>
Number median(std::vector<Number> numbers) {
  if (numbers.empty()) return 0;
  const auto middle = numbers.begin() + std::ssize(numbers) / 2;
  std::ranges::nth_element(numbers, middle);
  return *middle;
}

}  // namespace verbatim::pages
