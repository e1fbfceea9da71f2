#include "audit/report/scans.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "audit/report/html.hpp"
#include "text/base64.hpp"

namespace verbatim::report {
namespace {

constexpr std::size_t most_scans = 30;  // They make a report of up to 12 MB.
// These count in the height of a line of the match.
constexpr double margin_of_cut = 2.5;
constexpr double least_width_of_cut = 36;
constexpr double margin_of_outline = 0.15;

// A stretch of a page, across or down.
struct Reach {
  double start;
  double end;

  [[nodiscard]] double size() const { return end - start; }
  [[nodiscard]] Reach with(Reach other) const {
    return {std::min(start, other.start), std::max(end, other.end)};
  }
  // About the same middle, as far as a page of that size allows.
  [[nodiscard]] Reach widened_to(double wanted, double page) const {
    const double length = std::min(wanted, page);
    const double first = std::clamp((start + end - length) / 2, 0.0, page - length);
    return {first, first + length};
  }
};

std::pair<std::string, std::size_t> page_of(const SourceMatch& match) {
  return {match.citation.target.document_id, match.citation.location.boxes->front().page};
}

}  // namespace

void Scans::add(const SourceMatch& match) {
  if (!match.picture || kept_.size() == most_scans) return;
  kept_.try_emplace(page_of(match), Kept{kept_.size() + 1, match.picture.get()});
}

std::string Scans::cut_of(const SourceMatch& match) const {
  const auto& lines = match.citation.location.boxes;
  if (!lines || lines->empty()) return "";
  const auto kept = kept_.find(page_of(match));
  if (kept == kept_.end()) return "";
  const auto [number, picture] = kept->second;

  const Landmarks::Box& first = lines->front();
  const double line_height =
      std::max(first.angle % 180 == 90 ? first.x1 - first.x0 : first.y1 - first.y0, 1.0F);
  const double gap = margin_of_outline * line_height;
  Reach across{first.x0, first.x1};
  Reach down{first.y0, first.y1};
  std::string outlines;
  for (const Landmarks::Box& line : *lines) {
    if (line.page != first.page) break;
    across = across.with({line.x0, line.x1});
    down = down.with({line.y0, line.y1});
    outlines += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"/>)",
                            line.x0 - gap, line.y0 - gap, line.x1 - line.x0 + 2 * gap,
                            line.y1 - line.y0 + 2 * gap);
  }
  const double margins = 2 * margin_of_cut * line_height;
  across = across.widened_to(std::max(across.size() + margins, least_width_of_cut * line_height),
                             picture->width);
  down = down.widened_to(down.size() + margins, picture->height);
  return fmt::format(
      R"(<svg class=scan role=img aria-label="The scan of page {}" viewBox="{:.1f} {:.1f} {:.1f} {:.1f}">)"
      R"(<use href="#scan{}"/>{}</svg>)",
      first.page, across.start, down.start, across.size(), down.size(), number, outlines);
}

std::string Scans::definitions() const {
  std::string images;
  for (const auto& [page, kept] : kept_) {
    const PagePicture& picture = *kept.picture;
    images += fmt::format(
        R"(<image id="scan{}" width="{}" height="{}" preserveAspectRatio="none" href="{}"/>)",
        kept.number, picture.width, picture.height,
        escaped(data_url(picture.media_type, picture.bytes)));
  }
  return images.empty()
             ? ""
             : "<svg width=0 height=0 aria-hidden=true><defs>" + images + "</defs></svg>\n";
}

}  // namespace verbatim::report
