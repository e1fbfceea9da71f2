#include "pdf/words/lines.hpp"

#include <algorithm>
#include <cmath>

#include "pdf/words/doubles.hpp"
#include "pdf/words/glyph_row.hpp"

namespace verbatim::pdf {
namespace {

using layout::Line;
using layout::Page;
using layout::Position;
using layout::Word;
using pages::PageBytes;

// In ems. A wider gap may be that between two columns.
constexpr float widest_gap = 1.2F;
// In sizes. An exponent is shifted less than the first, and more than the second.
constexpr float greatest_shift = 0.6F;
constexpr float least_shift = 0.12F;
// Nor is it shifted by more than its own size, or this many times smaller than its base. So a drop
// capital is a line of its own, and so are the small words under or beside a large figure.
constexpr float greatest_contrast = 2.1F;
// So many underscores or dots are a blank or leaders, and no part of the word that they touch.
constexpr std::size_t shortest_filler = 4;

// The glyphs that have been drawn on one line so far.
class Row {
 public:
  [[nodiscard]] bool takes(const Glyph& glyph) const {
    if (glyphs.empty()) return true;
    const Style& style = *glyph.style;
    const float size = std::max(size_, style.size);
    const float smaller = std::min(size_, style.size);
    const float reach = widest_gap * size;
    if (size > greatest_contrast * smaller && !glyph.character->is_space &&
        !glyph.character->is_combining)
      return false;
    return style.angle == glyphs.front().style->angle && glyph.element == glyphs.front().element &&
           style.artifact == glyphs.front().style->artifact &&
           std::abs(glyph.baseline - baseline_) <= std::min(greatest_shift * size, smaller) &&
           glyph.x <= end_ + reach && glyph.end() >= start_ - reach;
  }

  void add(const Glyph& glyph) {
    if (glyphs.empty()) {
      if (glyph.character->is_space) return;
      start_ = end_ = glyph.x;
      size_ = 0;
    }
    glyphs.push_back(glyph);
    start_ = std::min(start_, glyph.x);
    end_ = std::max(end_, glyph.end());
    // Following the largest letters keeps to a line that is a little askew.
    if (glyphs.size() == 1 || (glyph.style->size >= size_ && !glyph.character->is_combining &&
                               !glyph.character->is_space &&
                               (glyph.style->size > size_ ||
                                std::abs(glyph.baseline - baseline_) < least_shift * size_))) {
      size_ = glyph.style->size;
      baseline_ = glyph.baseline;
    }
  }

  std::vector<Glyph> glyphs;

 private:
  float start_ = 0;
  float end_ = 0;
  float size_ = 0;
  float baseline_ = 0;
};

// By a running majority, a glyph that is like most of those that count.
template <class Counts, class AreAlike>
const Glyph& most_usual(std::span<const Glyph> row, Counts counts, AreAlike are_alike) {
  const Glyph* usual = &row.front();
  int lead = 0;
  for (const Glyph& glyph : row) {
    if (!counts(*glyph.style)) continue;
    if (lead == 0) usual = &glyph;
    lead += glyph.style == usual->style || are_alike(*glyph.style, *usual->style) ? 1 : -1;
  }
  return *usual;
}

// One in the size that most of a line has, and in the typeface that most of those have.
const Glyph& usual_glyph(std::span<const Glyph> row) {
  const auto any = [](const Style&) { return true; };
  const auto same_size = [](const Style& one, const Style& other) {
    return one.size == other.size;
  };
  const Style& sized = *most_usual(row, any, same_size).style;
  return most_usual(
      row, [&](const Style& style) { return same_size(style, sized); },
      [](const Style& one, const Style& other) {
        return one.face == other.face && one.is_bold == other.is_bold;
      });
}

// Whether a run of underscores or dots starts or ends before this glyph.
bool is_edge_of_filler(std::span<const Glyph> row, std::size_t at) {
  const auto is_sign = [](char32_t code) { return code == '_' || code == '.'; };
  const auto is_filler = [&](std::span<const Glyph> run) {
    const char32_t sign = run.front().character->first;
    return is_sign(sign) && std::ranges::all_of(run, [&](const Glyph& glyph) {
             return glyph.character->first == sign;
           });
  };
  const char32_t one = row[at - 1].character->first;
  const char32_t next = row[at].character->first;
  if (one == next || (!is_sign(one) && !is_sign(next))) return false;
  return (at + shortest_filler <= row.size() && is_filler(row.subspan(at, shortest_filler))) ||
         (at >= shortest_filler && is_filler(row.subspan(at - shortest_filler, shortest_filler)));
}

// Against the last glyph that was level.
Position position_of(const Glyph& glyph, const Glyph& base) {
  if (glyph.style->size > base.style->size * 0.9F) return Position::level;
  const float rise = (base.baseline - glyph.baseline) / base.style->size;
  return rise > least_shift        ? Position::raised
         : rise < -least_shift / 2 ? Position::lowered
                                   : Position::level;
}

Rect box_of(const Glyph& glyph) {
  return {glyph.x, glyph.baseline - glyph.style->ascent, glyph.end(),
          glyph.baseline + glyph.style->descent};
}

layout::Style style_of(const Style& style) {
  return {.size = style.size,
          .face = style.face,
          .angle = style.angle,
          .is_bold = style.is_bold,
          .is_italic = style.is_italic,
          .is_monospaced = style.is_monospaced,
          .is_estimated = style.is_invisible};
}

class LineWriter {
 public:
  LineWriter(Page& page, PageBytes& bytes) : page_(page), bytes_(bytes) {}

  void add(std::span<const Glyph> row, bool is_right_to_left) {
    const Glyph& usual = usual_glyph(row);
    Line line{.box = box_of(row.front()),
              .baseline = usual.baseline,
              .style = style_of(*usual.style),
              .first_word = static_cast<std::uint32_t>(page_.words.size()),
              .is_right_to_left = is_right_to_left,
              .element = usual.element,
              .tag_order = row.front().style->tag.order,
              .artifact = usual.style->artifact};
    add_words(row, line.style.face);
    line.word_count = static_cast<std::uint32_t>(page_.words.size()) - line.first_word;
    const Matrix back = frame_of(-line.style.angle);
    for (Word& word : std::span(page_.words).last(line.word_count)) {
      line.box = line.box.joined(word.box);
      if (line.style.angle != 0) word.box = back.apply(word.box);
    }
    page_.lines.push_back(line);
  }

 private:
  void add_words(std::span<const Glyph> row, std::uint32_t face) {
    const Glyph* base = &row.front();
    for (const Glyph& glyph : row) {
      const bool is_first = &glyph == &row.front();
      const bool is_mark = glyph.character->is_combining && !is_first;
      const Position position = is_mark ? page_.words.back().position : position_of(glyph, *base);
      if (position == Position::level && !is_mark) base = &glyph;
      if (is_first || glyph.follows_space || position != page_.words.back().position ||
          glyph.origin.part != bytes_.words.back().part ||
          is_edge_of_filler(row, &glyph - row.data())) {
        page_.words.push_back({.box = box_of(glyph),
                               .text_start = static_cast<std::uint32_t>(page_.text.size()),
                               .position = position,
                               .is_joined = !is_first && !glyph.follows_space,
                               .is_bold = glyph.style->is_bold,
                               .is_italic = glyph.style->is_italic,
                               .is_monospaced = glyph.style->is_monospaced,
                               .has_own_face = glyph.style->face != face});
        bytes_.words.push_back(
            {glyph.origin.part, static_cast<std::uint32_t>(bytes_.letters.size())});
      }
      Word& word = page_.words.back();
      const std::string& text = glyph.character->text;
      if (!is_mark) word.box = word.box.joined(box_of(glyph));
      ++bytes_.words.back().letter_count;
      word.text_size += static_cast<std::uint32_t>(text.size());
      bytes_.letters.push_back(
          {glyph.origin.offset, glyph.length, static_cast<std::uint8_t>(text.size())});
      text.size() == 1 ? page_.text += text.front() : page_.text += text;
    }
  }

  Page& page_;
  PageBytes& bytes_;
};

}  // namespace

void add_lines(Drawing& drawing, Page& page, PageBytes& bytes) {
  drop_doubles(drawing.glyphs);
  bytes.letters.reserve(drawing.glyphs.size());
  LineWriter writer(page, bytes);
  Row row;
  const auto end_row = [&] {
    const bool is_right_to_left = tidy_row(row.glyphs, drawing);
    if (!row.glyphs.empty()) writer.add(row.glyphs, is_right_to_left);
    row.glyphs.clear();
  };
  for (const Glyph& glyph : drawing.glyphs) {
    if (!row.takes(glyph)) end_row();
    row.add(glyph);
  }
  end_row();
  page.words.shrink_to_fit();
}

}  // namespace verbatim::pdf
