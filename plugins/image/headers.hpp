// What the headers of a picture say of its pages. No pixel is decoded, so no decoder runs in the
// engine's process, and a picture that is too large costs nothing.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/plugin/source.hpp>

namespace verbatim::image {

struct Frame {
  std::uint32_t width = 0;  // Neither is 0.
  std::uint32_t height = 0;
  float pixel_height = 1;  // In widths of a pixel. That of a fax is about 2.
};

struct Headers {
  std::vector<Frame> frames;  // One at least.
  std::string damage = {};    // Why there may be more.
};

// Declines a picture whose first header cannot be read, or that has more pages than `parts`.
Headers read_headers(std::string_view bytes, const plugin::Limits& limits);

}  // namespace verbatim::image
