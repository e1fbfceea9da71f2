#include "pdf/sight/sight.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "pdf/sight/graphics.hpp"
#include "pdf/sight/hidden.hpp"
#include "pdf/sight/struck.hpp"

namespace verbatim::pdf {
namespace {

// Of the page's area. Images may overlap, so it can be more than 1.
float share_of_images(const layout::Page& page) {
  float area = 0;
  for (const layout::Picture& picture : page.pictures) {
    if (!picture.is_drawing) area += picture.box.width() * picture.box.height();
  }
  return area / (page.width * page.height);
}

// Some OCR programs put their text under the scan, in ordinary ink. That is nearly all the text of
// a page that is mostly image.
bool restore_text_of_scan(const layout::Page& page, std::span<Fate> fates) {
  const bool is_scan =
      share_of_images(page) > 0.5F &&
      std::ranges::count(fates, Fate::under_image) > 2 * std::ranges::count(fates, Fate::seen);
  if (is_scan) std::ranges::replace(fates, Fate::under_image, Fate::seen);
  return is_scan;
}

// The glyphs that are seen, by what and where they are.
class SeenGlyphs {
 public:
  SeenGlyphs(std::span<const Glyph> glyphs, std::span<const Fate> fates) {
    for (std::size_t at = 0; at < glyphs.size(); ++at) {
      if (fates[at] == Fate::seen) keys_.push_back(key_of(glyphs[at], 0, 0));
    }
    std::ranges::sort(keys_);
  }

  [[nodiscard]] bool has_copy_of(const Glyph& glyph) const {
    for (const long down : {0, -1, 1}) {
      const auto found = std::ranges::lower_bound(keys_, key_of(glyph, -1, down));
      if (found != keys_.end() && *found <= key_of(glyph, 1, down)) return true;
    }
    return false;
  }

 private:
  using Key = std::tuple<char32_t, long, long>;

  // Places are in whole points.
  static Key key_of(const Glyph& glyph, long across, long down) {
    return {glyph.character->first, std::lround(glyph.baseline) + down,
            std::lround(glyph.x) + across};
  }

  std::vector<Key> keys_;
};

std::bitset<8> leave_out(std::vector<Glyph>& glyphs, std::span<const Fate> fates) {
  std::bitset<8> losses;
  if (std::ranges::all_of(fates, [](Fate fate) { return fate == Fate::seen; })) return losses;
  std::optional<SeenGlyphs> seen;
  for (std::size_t at = 0; at < glyphs.size(); ++at) {
    const auto cause = static_cast<std::size_t>(fates[at]);
    const Character& character = *glyphs[at].character;
    if (fates[at] == Fate::seen || losses[cause] || character.is_space || character.text.empty()) {
      continue;
    }
    if (!seen) seen.emplace(glyphs, fates);
    losses[cause] = !seen->has_copy_of(glyphs[at]);
  }
  std::size_t kept = 0;
  for (std::size_t at = 0; at < glyphs.size(); ++at) {
    if (fates[at] == Fate::seen) glyphs[kept++] = glyphs[at];
  }
  glyphs.resize(kept);
  return losses;
}

// An upright page that a fine image fills. A slide's background is coarser, or lies on its side.
bool is_sheet_of_paper(const Drawing& drawing, const layout::Page& page) {
  constexpr double least_pixels_a_point = 140.0 / 72;
  const auto [pixels, area] = drawing.largest_image;
  return page.height > page.width && share_of_images(page) > 0.8F &&
         pixels >= least_pixels_a_point * least_pixels_a_point * area;
}

bool is_picture(const Drawing& drawing, const layout::Page& page, bool is_restored) {
  constexpr float margin = 0.12F;  // Of the height: where running heads and feet stand.
  constexpr std::ptrdiff_t letters_of_a_stamp = 40;
  constexpr std::ptrdiff_t letters_of_a_signature = 400;
  const std::vector<Glyph>& glyphs = drawing.glyphs;
  const auto is_letter = [](const Glyph& glyph) { return !glyph.character->is_space; };
  if (std::ranges::none_of(glyphs, is_letter)) {
    // A pattern, which has no one colour, may hold a picture too.
    return !page.pictures.empty() ||
           std::ranges::any_of(drawing.paints, [](const Paint& paint) { return !paint.color; });
  }
  const float share = share_of_images(page);
  if (share < 0.3F) return false;
  std::ptrdiff_t typed = 0;
  std::ptrdiff_t recognized = 0;  // By an earlier OCR, whose font names its characters.
  for (const Glyph& glyph : glyphs) {
    const double y = frame_of(-glyph.style->angle).apply(Point{glyph.x, glyph.baseline}).y;
    const bool is_along_side =
        glyph.style->angle % 180 != 0 &&
        std::abs(std::abs(glyph.baseline) / page.width - 0.5F) > 0.5F - margin;
    if (std::abs(y / page.height - 0.5) >= 0.5 - margin || is_along_side) continue;
    if (glyph.style->is_invisible && glyph.is_known()) ++recognized;
    if (!glyph.style->is_invisible && is_letter(glyph)) ++typed;
  }
  if (share <= 0.5F) return typed + recognized == 0;
  return typed + recognized < letters_of_a_stamp ||
         (!is_restored && recognized == 0 && typed < letters_of_a_signature &&
          is_sheet_of_paper(drawing, page));
}

}  // namespace

Sight look_at(Drawing& drawing, layout::Page& page, File& file) {
  PaintIndex index(drawing, {0, 0, page.width, page.height}, file);
  const std::vector<Stretch> stretches = stretches_of(drawing.glyphs);
  std::vector<Fate> fates(drawing.glyphs.size(), Fate::seen);
  Strikes strikes(drawing, index);
  for (const Stretch& stretch : stretches) {
    index.look_at(stretch.shown(stretch.body));
    find_hidden(drawing, stretch, index, fates);
    strikes.collect(stretch);
  }
  apply_strike_outs(drawing, stretches, index, fates);
  add_graphics(drawing, strikes.apply(fates), index, page);
  const bool is_restored = restore_text_of_scan(page, fates);
  const std::bitset<8> losses = leave_out(drawing.glyphs, fates);
  const auto is_of_layer = [](const Glyph& glyph) {
    return glyph.style->is_invisible && glyph.is_known();
  };
  return {
      losses, is_picture(drawing, page, is_restored),
      is_restored || (!page.pictures.empty() && std::ranges::any_of(drawing.glyphs, is_of_layer))};
}

}  // namespace verbatim::pdf
