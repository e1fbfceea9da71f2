#pragma once

#include <cstdint>
#include <string>
#include <verbatim/plugin/source.hpp>

namespace verbatim::mail::style {

// Bounds the comparisons of selectors with elements, which could grow as their product.
class Effort {
 public:
  explicit Effort(std::uint64_t most) : most_(most) {}

  void spend(std::uint64_t steps) {
    spent_ += steps;
    if (spent_ <= most_) return;
    throw plugin::Decline::over_limit(
        "nodes", "its style sheets take more than " + std::to_string(most_) + " steps to apply");
  }

 private:
  std::uint64_t most_;
  std::uint64_t spent_ = 0;
};

}  // namespace verbatim::mail::style
