// Finds the headings that a passage stands under, and the number of its paragraph there.
#pragma once

#include <vector>

#include "audit/verdict.hpp"
#include "structure/outline.hpp"

namespace verbatim {

class BearingsIndex {
 public:
  static constexpr Needs needs{.blocks = Outline::blocks};

  // The rendition has just been asked for those needs, and outlives it.
  explicit BearingsIndex(const Rendition& rendition);

  [[nodiscard]] Bearings at(std::size_t position) const;

 private:
  const Rendition& rendition_;
  Outline outline_;
  std::vector<std::size_t> breaks_;  // Where each blank line between paragraphs starts.
};

}  // namespace verbatim
