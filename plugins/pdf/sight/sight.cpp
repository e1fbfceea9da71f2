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

bool is_picture(const Drawing& drawing, const layout::Page& page) {
  constexpr float margin = 0.12F;  // Of the height: where running heads and feet stand.
  constexpr std::ptrdiff_t letters_of_a_stamp = 40;
  const std::vector<Glyph>& glyphs = drawing.glyphs;
  const auto is_letter = [](const Glyph& glyph) { return !glyph.character->is_space; };
  if (std::ranges::none_of(glyphs, is_letter)) {
    // A pattern, which has no one colour, may hold a picture too.
    return !page.pictures.empty() ||
           std::ranges::any_of(drawing.paints, [](const Paint& paint) { return !paint.color; });
  }
  const float share = share_of_images(page);
  if (share < 0.3F) return false;
  // What OCR has added shows that the picture has been read, unless its font names no characters.
  const auto in_body = std::ranges::count_if(glyphs, [&](const Glyph& glyph) {
    const double y = frame_of(-glyph.style->angle).apply(Point{glyph.x, glyph.baseline}).y;
    const bool is_along_side =
        glyph.style->angle % 180 != 0 && !glyph.style->is_invisible &&
        std::abs(std::abs(glyph.baseline) / page.width - 0.5F) > 0.5F - margin;
    const bool is_in_body = std::abs(y / page.height - 0.5) < 0.5 - margin && !is_along_side;
    return glyph.style->is_invisible ? glyph.is_known() : is_letter(glyph) && is_in_body;
  });
  return share > 0.5F ? in_body < letters_of_a_stamp : in_body == 0;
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
      losses, is_picture(drawing, page),
      is_restored || (!page.pictures.empty() && std::ranges::any_of(drawing.glyphs, is_of_layer))};
}

}  // namespace verbatim::pdf
