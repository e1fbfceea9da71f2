// An image file as a document: a page for each frame, with the words of its transcript.
#pragma once

#include <optional>

#include "image/headers.hpp"
#include "pages/scans.hpp"

namespace verbatim::image {

class Picture {
 public:
  Picture(const plugin::Source& source, const plugin::Limits& limits);

  [[nodiscard]] const Frame& first_frame() const { return headers_.frames.front(); }
  [[nodiscard]] std::span<const pages::Scan> scans() const { return scans_; }
  [[nodiscard]] const pages::Transcripts& transcripts() const { return transcripts_; }

  // Laid out when it is first needed.
  const pages::Document& document(plugin::Output& output);

 private:
  pages::Document read(plugin::Output& output) const;

  Headers headers_;
  pages::Transcripts transcripts_;
  std::vector<pages::Scan> scans_;
  std::optional<pages::Document> document_;
};

}  // namespace verbatim::image
