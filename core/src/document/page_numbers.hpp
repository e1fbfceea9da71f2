#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>
#include <verbatim/record.hpp>

#include "document/reading.hpp"

namespace verbatim {

// Numbers pages as the descriptor does: text before the first page mark is a page of its own.
class PageNumbers {
 public:
  explicit PageNumbers(Reading& reading) : starts_(reading.page_starts()) {
    if (starts_.empty()) return;
    if (reading.slice_within({0, starts_.front()})) starts_.insert(starts_.begin(), 0);
  }

  // Adds the `page` on which some text starts, if the format has pages.
  void add_to(Record& record, Span span) const {
    if (starts_.empty()) return;
    const auto next = std::upper_bound(starts_.begin(), starts_.end(), span.start);
    record.add("page", std::max<std::ptrdiff_t>(next - starts_.begin(), 1));
  }

 private:
  std::vector<std::uint64_t> starts_;
};

}  // namespace verbatim
