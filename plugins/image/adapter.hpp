// What the light plugin and its reader both say of the adapter. A picture's text is that of its
// transcripts, so the adapter itself needs no OCR.
#pragma once

#include <memory>
#include <verbatim/plugin.hpp>

#include "image/detect.hpp"

namespace verbatim::image {

class Picture;

class Image {
 public:
  Image(const plugin::Source& source, const plugin::Limits& limits);
  ~Image();

  void content(plugin::Content& content);
  void scans(plugin::Items& items);
  void transcribe(plugin::Items& items);
  void metadata(plugin::Items& items);
  void parts(plugin::Items& items);

  static constexpr plugin::Identity identity{.id = "image",
                                             .version = VERBATIM_VERSION,
                                             .text_profile = "image/1",
                                             .media_type = "image/*",
                                             .representation_type = "scanned-pages",
                                             .is_costly = true};

  static constexpr std::array detectors{
      plugin::Detector{"signature", 900, &detect_signature, true}};

  static constexpr auto selectors = std::to_array<plugin::Selector<Image>>({
      {"metadata", &Image::metadata},
      {"part", &Image::parts},
      {"page"},
      {"heading"},
      {"block"},
      {"main"},
  });

 private:
  std::unique_ptr<Picture> picture_;
};

}  // namespace verbatim::image
