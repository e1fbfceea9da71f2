#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "markdown/inline/inlines.hpp"

namespace verbatim::markdown {

// Emphasis and links are known only at their ends, so they are found after their children. This
// sorts inlines by their starts in linear time: no two share one, so the place of each is the
// number of starts before its own.
class SourceOrder {
 public:
  void restore(std::vector<Inline>& inlines, std::size_t text_size);

 private:
  // Stands for 64 bytes of the text.
  struct Stretch {
    std::uint64_t starts = 0;  // A bit for each byte at which an inline starts.
    std::size_t starts_before = 0;
  };

  [[nodiscard]] std::size_t place_of(const Inline& node) const;

  std::vector<Stretch> stretches_;
};

}  // namespace verbatim::markdown
