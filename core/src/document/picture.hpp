// The picture of a scanned page, for the pages that show where a quote stands.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "document/reading.hpp"
#include "ocr/recognizer.hpp"

namespace verbatim {

struct PagePicture {
  std::string media_type;  // Of JPEG or PNG.
  std::string bytes;
  double width;  // Of the page, in the units of its boxes. The picture covers all of it.
  double height;
};

// Has the pages of one source drawn. They share a copy of its bytes.
class PagePictures {
 public:
  explicit PagePictures(Reading& reading) : reading_(reading) {}

  // Only for a page that was read by OCR. Then it costs up to a second, and 300 kB.
  std::optional<PagePicture> of(std::uint64_t page);

 private:
  Reading& reading_;
  std::optional<Recognizer> recognizer_;
};

}  // namespace verbatim
