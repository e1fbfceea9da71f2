// What the text of a slide stands on.
#pragma once

#include "office/pptx/templates.hpp"

namespace verbatim::office::pptx {

// Adds the shapes of a slide, which has a `layout`; or of a template.
void paint_shapes(slide::Canvas& canvas, Element page, const ooxml::Palette& palette,
                  const Template* layout);

// Whether a shape of a template is a placeholder that hands a fill on to its slides.
bool is_filled_placeholder(Element shape, const ooxml::Palette& palette);

// Whether a slide or a layout sets its master's colours aside.
bool has_other_colours(Element root, const package::Relationships& relationships);

class Surface {
 public:
  Surface(Element page, const package::Relationships& own, const Template& layout);

  // Varied wherever it is in doubt.
  [[nodiscard]] Paint behind(Element shape, std::optional<slide::Box> box) const;

 private:
  const Template& layout_;
  slide::Canvas canvas_;
  Paint background_;
  bool is_known_;
};

}  // namespace verbatim::office::pptx
