// What a reader sees of a drawing.
//
// Nothing is rendered. A few points of each glyph are held against the clipping path, and against
// what is painted before and after it. A glyph is left out only if that shows for certain that it
// is not seen: one on a picture, a shading or a pattern stays, whatever its colour.
#pragma once

#include <bitset>
#include <cstdint>

#include "layout/document.hpp"
#include "pdf/content/drawing.hpp"
#include "pdf/file/file.hpp"

namespace verbatim::pdf {

enum class Fate : std::uint8_t {
  seen,
  switched_off,
  clipped,
  unpainted,
  camouflaged,
  covered,
  under_image,
  struck,
};

struct Sight {
  [[nodiscard]] bool has(Fate fate) const { return losses[static_cast<std::size_t>(fate)]; }

  // Why text was left out. A hidden copy of text that is seen in the same place is no loss.
  std::bitset<8> losses;
  bool is_picture = false;         // Its content is one, as pictures.hpp judges.
  bool has_large_picture = false;  // That is fine enough to hold words.
  bool has_text_layer = false;     // An earlier OCR has read its pictures.
};

// Takes from the drawing the glyphs that are not seen, or are struck out. Gives the page the rules,
// fills and pictures that are seen.
Sight look_at(Drawing& drawing, layout::Page& page, File& file);

}  // namespace verbatim::pdf
