#include "pdf/detect.hpp"

namespace verbatim::pdf {

std::size_t header_offset(std::string_view bytes) {
  constexpr std::string_view header = "%PDF-";
  return bytes.substr(0, 1023 + header.size()).find(header);
}

plugin::Verdict detect_signature(const plugin::Source& source) {
  const std::string_view bytes = source.bytes;
  const std::size_t header = header_offset(bytes);
  const bool is_named = source.extension() == ".pdf" || source.media_type == "application/pdf";
  if (header == std::string_view::npos) {
    return is_named ? plugin::Verdict::near_miss("it is named as a PDF but has no %PDF- header")
                    : plugin::Verdict::pass("it has no %PDF- header");
  }
  // After other bytes, the header may be that of a file in an archive, or be quoted in prose.
  const bool is_first = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == header;
  if (is_first || is_named) return plugin::Verdict::claim();
  return plugin::Verdict::pass("other bytes come before its %PDF- header");
}

}  // namespace verbatim::pdf
