// What a page draws, as far as reading it needs.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "layout/document.hpp"
#include "pdf/content/color.hpp"
#include "pdf/content/regions.hpp"
#include "pdf/file/tags.hpp"
#include "pdf/fonts/character.hpp"
#include "pdf/geometry.hpp"
#include "pdf/unicode.hpp"

namespace verbatim::pdf {

using layout::Artifact;

// What neighbouring glyphs have in common. Lengths are in points.
struct Style {
  float size = 0;
  float em = 0;  // The size, or less if the glyphs are squeezed. Gaps are measured in it.
  float ascent = 0;
  float descent = 0;
  Tag tag;
  std::uint32_t face = 0;
  std::int16_t angle = 0;  // Of the direction of writing: degrees clockwise, from 0 to 359.
  Artifact artifact = Artifact::none;
  bool is_bold = false;
  bool is_italic = false;
  bool is_monospaced = false;
  bool is_invisible = false;

  friend bool operator==(const Style&, const Style&) = default;
};

// Where some bytes start. Part 0 is the file itself, and any other the stream of that object.
struct Origin {
  std::uint32_t part = 0;
  std::uint32_t offset = 0;
};

// Its place is given in the frame of its angle: see `frame_of`.
struct Glyph {
  [[nodiscard]] float end() const { return x + width; }
  [[nodiscard]] float middle() const { return x + width / 2; }
  // Whether it is a character that the font names.
  [[nodiscard]] bool is_known() const {
    return !character->is_space && !character->text.empty() &&
           character->first != replacement_character;
  }

  const Character* character;
  const Style* style;
  Origin origin;
  float x, baseline, width;
  std::uint32_t element;  // The paragraph, cell or the like that it is in; 0 if that is not known.
  std::uint16_t length;   // Of its bytes.
  bool follows_space = false;
  std::uint32_t ink = 0;  // In the drawing's inks.
};

// How some glyphs are painted, which decides whether they are seen.
struct Ink {
  enum class Kind : std::uint8_t {
    plain,
    none,          // Invisible or transparent, as the text that OCR adds to a scan is.
    stencil,       // Not painted itself, but what is painted next shows in its shape.
    switched_off,  // In a layer that is not shown.
  };

  friend bool operator==(const Ink& one, const Ink& other) {
    const auto fields = [](const Ink& ink) {
      return std::tie(ink.paints_before, ink.color, ink.visible.x0, ink.visible.y0, ink.visible.x1,
                      ink.visible.y1, ink.clip, ink.kind);
    };
    return fields(one) == fields(other);
  }

  Rect visible;  // The bounds of the clipping path.
  std::uint32_t clip = Regions::everywhere;
  std::uint32_t paints_before = 0;  // Those lie under it, and the rest over it.
  std::optional<Color> color = std::nullopt;
  Kind kind = Kind::plain;
};

// A mark on the page other than text.
struct Paint {
  enum class Kind : std::uint8_t {
    line,   // Thin, level or upright, unbroken, and on its own.
    edge,   // The same, but dashed or a side of something.
    strip,  // An image that is as thin as a line.
    curve,  // A stroke that is bent or slanted.
    block,  // A filled rectangle. Its corners may be round.
    shape,  // A fill with bent or slanted sides.
    patch,  // Any other fill, or a shading.
    sign,   // A glyph that other glyphs may stand on.
    image,
  };

  [[nodiscard]] bool is_rule() const { return kind <= Kind::strip; }

  Rect box;              // On the page as it is shown, and clipped.
  std::uint32_t region;  // What it covers of that.
  std::optional<Color> color;
  Kind kind;
  bool is_opaque;
};

// The outline of a square of about the size of a letter, which may be a check box.
struct Square {
  Rect box;
  Origin origin;  // Of the operator that strokes it.
  Tag tag;
  std::uint32_t paints_before;
};

// A field of a form that shows something.
struct FilledField {
  Rect box;           // On the page as it is shown.
  std::size_t first;  // Its glyphs, of which it has one at least.
  std::size_t end;
  bool is_box;
};

// An image of a page, and its area there in square points.
struct Samples {
  double pixels = 0;
  double area = 0;
};

struct Drawing {
  // Room that a page does not use is never touched, and so costs less than growing would.
  Drawing() {
    constexpr std::size_t glyphs_of_full_page = 1U << 14U;
    glyphs.reserve(glyphs_of_full_page);
  }

  // A character that no font of the page has.
  const Character* spell(char32_t code) {
    return &spelled.try_emplace(code, std::u32string_view(&code, 1)).first->second;
  }

  // Past the most that a page keeps, one last paint of no known shape stands for all the rest.
  void add(const Paint& paint) {
    constexpr std::size_t most_paints = 200'000;
    const bool is_on_page = paint.box.width() >= 0 && paint.box.height() >= 0;
    if (!is_on_page) return;
    if (paints.size() < most_paints) return paints.push_back(paint);
    paints.back() = {paints.back().box.joined(paint.box), Regions::unknown, std::nullopt,
                     Paint::Kind::shape, false};
  }

  // Makes a field of the glyphs from number `first` on, if there are any.
  void add_field(const Rect& box, std::size_t first, bool is_box) {
    if (first < glyphs.size()) fields.push_back({box, first, glyphs.size(), is_box});
  }

  void clear() {
    glyphs.clear();
    styles.clear();
    inks.clear();
    paints.clear();
    regions.clear();
    strike_outs.clear();
    fields.clear();
    squares.clear();
    slashes.clear();
    largest_image = {};
    has_cut_image = false;
  }

  std::vector<Glyph> glyphs;  // In the order in which they are drawn.
  std::deque<Style> styles;
  std::unordered_map<char32_t, Character> spelled;
  std::vector<Ink> inks;
  std::vector<Paint> paints;  // In the order in which they are painted.
  Regions regions;
  std::vector<Rect> strike_outs;  // What annotations strike out.
  std::vector<FilledField> fields;
  std::vector<Square> squares;
  std::vector<Rect> slashes;  // Slanted strokes that are as small, of one or two straight sides.
  Samples largest_image;      // By its pixels.
  bool has_cut_image = false;
};

}  // namespace verbatim::pdf
