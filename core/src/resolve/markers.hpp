// The list numbers, check boxes and note markers of a text, as its adapter names them.
#pragma once

#include <optional>
#include <vector>

#include "document/reading.hpp"

namespace verbatim {

class Markers {
 public:
  explicit Markers(Reading& reading);

  // The one that the byte at a position belongs to.
  [[nodiscard]] std::optional<Slice> at(std::size_t position) const;

 private:
  std::vector<Slice> slices_;  // In order, and without overlap.
};

}  // namespace verbatim
