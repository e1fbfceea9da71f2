// The ways in which a Word document names a colour.
#pragma once

#include "office/flow/flow.hpp"
#include "office/flow/ground.hpp"
#include "office/ooxml/palette.hpp"

namespace verbatim::office::docx {

class Colours {
 public:
  // Each is the root of a member, or none.
  Colours(Element theme, Element settings);

  // Of a w:color, a w:shd and a w:highlight.
  [[nodiscard]] Paint ink(Element color) const;
  [[nodiscard]] Paint shading(Element shd) const;
  static Paint highlight(Element highlight);
  // Of the pages of a w:document.
  [[nodiscard]] Paint page(Element document) const;
  // Of a wps:wsp, or of a shape of VML.
  [[nodiscard]] Paint fill(Element shape) const;

 private:
  struct Attributes;

  [[nodiscard]] Paint in_attributes(Element element, const Attributes& attributes) const;

  ooxml::Palette palette_;
  bool shows_background_;
};

bool is_vml_shape(Element element);

}  // namespace verbatim::office::docx
