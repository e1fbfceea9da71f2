#include "pdf/sight/scan.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <verbatim/remedy.hpp>

namespace verbatim::pdf {
namespace {

// In pixels a point. A scan is drawn with its own pixels if it has enough, since any others blur
// it.
double resolution_of(const Samples& image, double page_area) {
  constexpr double usual = 300.0 / 72;
  constexpr double usual_pixels = 18e6;  // Those of A3, which a larger page need not exceed.
  constexpr double most_pixels = 36e6;   // A4 at 600 dpi.
  const double wanted = std::min(usual, std::sqrt(usual_pixels / page_area));
  const double own = image.area > 1 ? std::sqrt(image.pixels / image.area) : 0;
  return std::min(own >= 0.65 * wanted ? own : wanted, std::sqrt(most_pixels / page_area));
}

// What is smaller has no room for a word.
bool is_more_than_an_icon(const Rect& box) {
  const float shorter = std::min(box.width(), box.height());
  return shorter >= 8 && box.width() + box.height() - shorter >= 48;
}

}  // namespace

void note_pictures(const Drawing& drawing, const layout::Page& page, const Sight& sight,
                   pages::Scan& scan) {
  constexpr std::size_t most_regions = 64;
  constexpr double longest_side = 30'000;  // Tesseract counts pixels in 16 bits.
  if (sight.is_picture) {
    scan.kind = pages::Scan::Kind::page;
  } else if (!sight.has_text_layer) {
    for (const auto& [box, is_drawing] : page.pictures) {
      if (is_drawing || !is_more_than_an_icon(box)) continue;
      scan.kind = pages::Scan::Kind::regions;
      if (scan.regions.size() < most_regions) scan.regions.push_back(box);
      scan.regions.back() = scan.regions.back().joined(box);
    }
  }
  scan.has_picture = sight.is_picture || !page.pictures.empty();
  scan.is_cut_short = drawing.has_cut_image;
  const double area = std::max(double{page.width} * page.height, 1.0);
  const double side =
      resolution_of(drawing.largest_image, area) * std::max(page.width, page.height);
  scan.side = static_cast<std::uint32_t>(std::lround(std::clamp(side, 1.0, longest_side)));
  scan.pixels = static_cast<std::uint64_t>(std::min(drawing.largest_image.pixels, 1e18));
}

void warn_of_unread_pictures(std::span<const pages::Scan> scans, pages::Warnings& warnings) {
  constexpr std::size_t most_listed = 12;
  if (scans.empty()) return;
  const std::size_t listed = std::min(scans.size(), most_listed);
  std::string message = scans.size() == 1 ? "a large picture on page " : "large pictures on pages ";
  for (std::size_t at = 0; at < listed; ++at) {
    if (at > 0) message += ", ";
    message += std::to_string(scans[at].page);
  }
  if (listed < scans.size()) message += " and " + std::to_string(scans.size() - listed) + " more";
  message += " may have words, which OCR reads only with " + mention(Remedy::ocr, "all");
  warnings.add("unread-picture", message, scans.front().stored);
}

}  // namespace verbatim::pdf
