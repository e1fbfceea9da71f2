#include "document/picture.hpp"

#include <algorithm>

#include "ocr/recognizer.hpp"

namespace verbatim {

std::optional<PagePicture> picture_of(Reading& reading, std::uint64_t page) try {
  if (!reading.transcripts().pages.contains(page)) return std::nullopt;
  const auto scan = std::ranges::find(reading.scans(), page, &Scan::page);
  if (scan == reading.scans().end()) return std::nullopt;
  Recognizer recognizer(reading.decoded().view().bytes, reading.limits());
  return PagePicture{"image/jpeg", recognizer.picture(*scan), scan->width, scan->height};
} catch (const Error& error) {
  if (error.kind() != ErrorKind::decline) throw;
  return std::nullopt;
}

}  // namespace verbatim
