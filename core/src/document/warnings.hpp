#pragma once

#include <vector>
#include <verbatim/document.hpp>

namespace verbatim {

// Adds a warning, unless there are many already: then a last one says so.
inline void add_warning(std::vector<Warning>& warnings, Warning warning) {
  constexpr std::size_t most = 100;
  if (warnings.size() == most) {
    warning.code = "more-warnings";
    warning.message = "there are more warnings from here on, which are not listed";
  }
  if (warnings.size() <= most) warnings.push_back(std::move(warning));
}

}  // namespace verbatim
