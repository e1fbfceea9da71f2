#include "image/picture.hpp"

#include <algorithm>

#include "layout/layout.hpp"
#include "pages/upright.hpp"

namespace verbatim::image {
namespace {

using pages::Scan;

// A strip that is too low for a line of text counts too.
bool is_icon(const Frame& frame) {
  const auto [shorter, longer] = std::minmax(frame.width, frame.height);
  return shorter < 12 || longer <= 128 || (longer <= 256 && longer <= 2 * shorter);
}

// Layout measures in points, and a file seldom has its true resolution. So the type that most words
// have is taken to be of a usual size.
float points_per_pixel(std::span<const std::optional<pages::Transcript>> transcripts) {
  constexpr float usual_points = 10;
  const auto words_of = [](const auto& transcript) {
    return transcript ? transcript->word_count() : 0;
  };
  const auto& fullest = *std::ranges::max_element(transcripts, {}, words_of);
  const float size = fullest ? pages::usual_size(*fullest) : 0;
  return size >= 1 ? usual_points / size : 1;
}

}  // namespace

Picture::Picture(const plugin::Source& source, const plugin::Limits& limits)
    : headers_(read_headers(source.bytes, limits)), transcripts_(source) {
  for (const Frame& frame : headers_.frames) {
    scans_.push_back(
        {.page = static_cast<std::uint32_t>(scans_.size() + 1),
         .kind =
             headers_.frames.size() == 1 && is_icon(frame) ? Scan::Kind::icon : Scan::Kind::file,
         .stored = {0, source.bytes.size()},
         .width = static_cast<float>(frame.width),
         .height = static_cast<float>(frame.height),
         .pixels = std::min<std::uint64_t>(std::uint64_t{frame.width} * frame.height, INT64_MAX)});
  }
}

const pages::Document& Picture::document(plugin::Output& output) {
  if (!document_) document_ = read(output);
  return *document_;
}

pages::Document Picture::read(plugin::Output& output) const {
  pages::Document document;
  std::vector<std::optional<pages::Transcript>> transcripts;
  transcripts.reserve(scans_.size());
  for (const Scan& scan : scans_) transcripts.push_back(transcripts_.read(scan, output));
  if (!headers_.damage.empty()) {
    document.warnings.add(
        "cut-short",
        "any page after " + std::to_string(scans_.size()) + " is lost: " + headers_.damage,
        scans_.back().stored);
  }

  const float scale = points_per_pixel(transcripts);
  bool has_words = false;
  for (std::size_t at = 0; at < scans_.size(); ++at) {
    const Scan& scan = scans_[at];
    document.laid_out.pages.push_back(
        {.width = scale * scan.width,
         .height = scale * scan.height * headers_.frames[at].pixel_height});
    document.bytes.emplace_back();
    if (transcripts[at]) {
      has_words = pages::add_transcript(*transcripts[at], scan, document) || has_words;
    } else if (scan.kind == Scan::Kind::file) {
      document.warnings.add("page-without-text",
                            "page " + std::to_string(scan.page) + " has not been read by OCR",
                            scan.stored);
    }
  }
  if (!has_words)
    document.decline.emplace("no-text", "it is a picture in which OCR finds no words");
  document.scans = scans_;
  layout::lay_out(document.laid_out);
  return document;
}

}  // namespace verbatim::image
