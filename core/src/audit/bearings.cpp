#include "audit/bearings.hpp"

#include <algorithm>

namespace verbatim {

std::size_t BearingsIndex::breaks_within(Slice slice) {
  const std::string_view text = rendition_.text;
  while (searched_ < slice.end) {
    const std::size_t at = text.find("\n\n", searched_);
    if (at != text.npos) breaks_.push_back(at);
    searched_ = text.find_first_not_of('\n', at);
  }
  const auto first = std::ranges::lower_bound(breaks_, slice.start);
  return std::lower_bound(first, breaks_.end(), slice.end) - first;
}

Bearings BearingsIndex::at(std::size_t position) {
  const Landmarks& landmarks = rendition_.landmarks;
  const std::string place = landmarks.place_at(position);
  Bearings bearings;
  std::size_t section_start = 0;
  for (const std::string_view heading : outline_.path_at(position)) {
    const auto start = static_cast<std::size_t>(heading.data() - rendition_.text.data());
    // A footnote does not belong to the last section, nor a slide to the title of the one before.
    if (landmarks.place_at(start) != place) continue;
    bearings.headings.emplace_back(heading);
    section_start = start + heading.size();
  }
  if (place.empty() && landmarks.pages.empty()) {
    const std::size_t count = breaks_within({section_start, position});
    bearings.paragraph = bearings.headings.empty() ? count + 1 : count;
  }
  return bearings;
}

}  // namespace verbatim
