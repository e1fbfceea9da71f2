#include "document/picture.hpp"

#include <algorithm>

namespace verbatim {

std::optional<PagePicture> PagePictures::of(std::uint64_t page) try {
  if (!reading_.transcripts().pages.contains(page)) return std::nullopt;
  const auto scan = std::ranges::find(reading_.scans(), page, &Scan::page);
  if (scan == reading_.scans().end()) return std::nullopt;
  if (!recognizer_) recognizer_.emplace(reading_.decoded().view().bytes, reading_.limits());
  return PagePicture{"image/jpeg", recognizer_->picture(*scan), scan->width, scan->height};
} catch (const Error& error) {
  if (error.kind() != ErrorKind::decline) throw;
  return std::nullopt;
}

}  // namespace verbatim
