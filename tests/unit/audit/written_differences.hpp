// Differences as the cases spell them.
#pragma once

#include <span>
#include <string>

#include "quote/differences.hpp"
#include "support/cases.hpp"

namespace verbatim::test {

// Such as "number: 31 for 30|negation: - for not". What was quoted comes first.
inline std::string written(std::span<const Difference> differences) {
  const auto or_dash = [](const std::string& words) { return words.empty() ? "-" : words; };
  std::string list;
  for (const auto& [kind, quoted, actual] : differences) {
    add_to(list, std::string(name_of(kind)) + ": " + or_dash(quoted) + " for " + or_dash(actual));
  }
  return list;
}

}  // namespace verbatim::test
