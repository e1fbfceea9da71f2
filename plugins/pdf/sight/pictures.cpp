#include "pdf/sight/pictures.hpp"

#include <algorithm>
#include <cmath>

namespace verbatim::pdf {
namespace {

// Shares of the page that images cover.
constexpr float large_share = 0.3F;
constexpr float most_of_page = 0.5F;
constexpr float whole_page = 0.7F;  // A figure within the margins of a typeset page has less.

constexpr float margin_of_heads = 0.12F;  // Of the page's height or width.
constexpr std::size_t letters_of_a_stamp = 40;
// The share of the page under typed letters: about 270 words of 10 points on A4. A full page of
// text has twice that.
constexpr float most_added_text = 0.15F;
constexpr float most_added_graphics = 0.15F;  // The same for fills and curves, as of a signature.
constexpr float least_type_of_slide = 1.0F / 60;  // Of its width: 12 points at ten inches.
constexpr double least_legible_dpi = 60;

// The letters of a page, but for its running heads and feet and the values of its fields.
struct BodyText {
  std::size_t typed = 0;
  std::size_t designed = 0;    // Of those, the ones that were set together with the picture.
  std::size_t recognized = 0;  // By an earlier OCR, whose font names its characters.
  float typed_area = 0;
};

bool is_in_body(const Glyph& glyph, const Drawing& drawing, const layout::Page& page) {
  const auto is_in_margin = [](double share) {
    return std::abs(share - 0.5) >= 0.5 - margin_of_heads;
  };
  const Point shown = frame_of(-glyph.style->angle).apply(Point{glyph.middle(), glyph.baseline});
  const bool runs_along_side = glyph.style->angle % 180 != 0 && is_in_margin(shown.x / page.width);
  if (runs_along_side || is_in_margin(shown.y / page.height)) return false;
  return std::ranges::none_of(drawing.fields, [&](const FilledField& field) {
    return field.box.holds(static_cast<float>(shown.x), static_cast<float>(shown.y));
  });
}

// What is added to a scan is not tagged, not white, and not as large as the type of a slide.
bool is_designed(const Glyph& glyph, const Drawing& drawing, const layout::Page& page) {
  const std::optional<Color>& color = drawing.inks[glyph.ink].color;
  const bool is_of_slide =
      page.width > page.height && glyph.style->size >= least_type_of_slide * page.width;
  return glyph.style->tag.order != 0 || (color && color->looks_like(paper)) || is_of_slide;
}

BodyText body_text_of(const Drawing& drawing, const layout::Page& page) {
  BodyText text;
  for (const Glyph& glyph : drawing.glyphs) {
    if (glyph.character->is_space || !is_in_body(glyph, drawing, page)) continue;
    if (glyph.style->is_invisible) {
      if (glyph.is_known()) ++text.recognized;
      continue;
    }
    ++text.typed;
    if (is_designed(glyph, drawing, page)) ++text.designed;
    text.typed_area += glyph.width * glyph.style->size;
  }
  return text;
}

// A gradient or a texture is often a few pixels that are stretched.
bool may_hold_words(const Samples& image) {
  constexpr double pixels_a_point = least_legible_dpi / 72;
  return image.pixels >= pixels_a_point * pixels_a_point * image.area;
}

float share_of(const Rect& box, const layout::Page& page) {
  return box.width() * box.height() / (page.width * page.height);
}

// OCR would make noise of a chart that is drawn on the picture.
float share_of_graphics(const layout::Page& page) {
  float share = 0;
  for (const Rect& fill : page.fills) share += share_of(fill, page);
  for (const layout::Picture& picture : page.pictures) {
    if (picture.is_drawing) share += share_of(picture.box, page);
  }
  return share;
}

bool has_only_additions(const layout::Page& page, const BodyText& text) {
  return text.recognized < letters_of_a_stamp && text.designed < letters_of_a_stamp &&
         text.typed_area < most_added_text * page.width * page.height &&
         share_of_graphics(page) < most_added_graphics;
}

}  // namespace

float share_of_images(const layout::Page& page) {
  float share = 0;
  for (const layout::Picture& picture : page.pictures) {
    if (!picture.is_drawing) share += share_of(picture.box, page);
  }
  return share;
}

void judge_pictures(const Drawing& drawing, const layout::Page& page, Sight& sight) {
  if (std::ranges::all_of(drawing.glyphs,
                          [](const Glyph& glyph) { return glyph.character->is_space; })) {
    // A pattern, which has no one colour, may hold a picture too.
    sight.is_picture =
        !page.pictures.empty() ||
        std::ranges::any_of(drawing.paints, [](const Paint& paint) { return !paint.color; });
    return;
  }
  if (page.pictures.empty()) return;
  const float share = share_of_images(page);
  if (share < large_share) {
    sight.has_text_layer = std::ranges::any_of(drawing.glyphs, [](const Glyph& glyph) {
      return glyph.style->is_invisible && glyph.is_known();
    });
    return;
  }

  const BodyText text = body_text_of(drawing, page);
  const std::size_t letters = text.typed + text.recognized;
  sight.has_large_picture = may_hold_words(drawing.largest_image);
  const bool is_bare = letters == 0 || (share > most_of_page && letters < letters_of_a_stamp);
  const bool is_annotated_scan = share > whole_page && sight.has_large_picture &&
                                 !sight.has_text_layer && has_only_additions(page, text);
  sight.is_picture = is_bare || is_annotated_scan;
  if (text.recognized > 0) sight.has_text_layer = true;
}

}  // namespace verbatim::pdf
