#include "image/detect.hpp"

namespace verbatim::image {

std::optional<Format> format_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\x89PNG\r\n\x1A\n")) return Format::png;
  if (bytes.starts_with("\xFF\xD8\xFF")) return Format::jpeg;
  if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv)) return Format::tiff;
  return std::nullopt;
}

plugin::Verdict detect_signature(const plugin::Source& source) {
  return format_of(source.bytes)
             ? plugin::Verdict::claim()
             : plugin::Verdict::pass("it does not start as PNG, JPEG or TIFF do");
}

}  // namespace verbatim::image
