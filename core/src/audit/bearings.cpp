#include "audit/bearings.hpp"

#include <algorithm>

namespace verbatim {

BearingsIndex::BearingsIndex(const Rendition& rendition)
    : rendition_(rendition), outline_(rendition) {
  const std::string_view text = rendition.text;
  for (std::size_t at = text.find("\n\n"); at != text.npos;
       at = text.find("\n\n", text.find_first_not_of('\n', at))) {
    breaks_.push_back(at);
  }
}

Bearings BearingsIndex::at(std::size_t position) const {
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
    const auto first = std::ranges::lower_bound(breaks_, section_start);
    const auto count =
        static_cast<std::size_t>(std::lower_bound(first, breaks_.end(), position) - first);
    bearings.paragraph = bearings.headings.empty() ? count + 1 : count;
  }
  return bearings;
}

}  // namespace verbatim
