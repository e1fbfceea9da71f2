#include "pdf/sight/sight.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "pdf/sight/graphics.hpp"
#include "pdf/sight/hidden.hpp"
#include "pdf/sight/pictures.hpp"
#include "pdf/sight/struck.hpp"

namespace verbatim::pdf {
namespace {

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
  Sight sight;
  sight.has_text_layer = restore_text_of_scan(page, fates);
  sight.losses = leave_out(drawing.glyphs, fates);
  judge_pictures(drawing, page, sight);
  return sight;
}

}  // namespace verbatim::pdf
