// Finds the headings that a passage stands under, and the number of its paragraph there.
//
// A citation has all the headings in force, as a chunk does. A report shows them beside the place,
// and so leaves out those of other places.
#pragma once

#include <vector>

#include "audit/verdict.hpp"
#include "structure/outline.hpp"

namespace verbatim {

class BearingsIndex {
 public:
  // Both outlive it.
  BearingsIndex(const Rendition& rendition, const Outline& outline)
      : rendition_(rendition), outline_(outline) {}

  Bearings at(std::size_t position);

 private:
  std::size_t breaks_within(Slice slice);

  const Rendition& rendition_;
  const Outline& outline_;
  std::vector<std::size_t> breaks_;  // Where each blank line between paragraphs starts.
  std::size_t searched_ = 0;         // All that start before this are known.
};

}  // namespace verbatim
