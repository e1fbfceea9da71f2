// The picture of a scanned page, for the pages that show where a quote stands.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "document/reading.hpp"

namespace verbatim {

struct PagePicture {
  std::string media_type;  // Of JPEG or PNG.
  std::string bytes;
  double width;  // Of the page, in the units of its boxes. The picture covers all of it.
  double height;
};

// Only for a page that was read by OCR. Then it costs up to a second, and 300 kB.
std::optional<PagePicture> picture_of(Reading& reading, std::uint64_t page);

}  // namespace verbatim
