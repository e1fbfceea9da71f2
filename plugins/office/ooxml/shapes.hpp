// The shapes of a slide or of a sheet's drawing, which are alike but for their namespace.
#pragma once

#include <functional>

#include "office/ooxml/chart.hpp"
#include "office/ooxml/text_body.hpp"

namespace verbatim::office::ooxml {

struct ShapeRules {
  const ShownSheets* sheets = nullptr;  // Of the workbook, if the shapes are in one.
  // Is asked of each shape of a slide that stands in a placeholder, with its p:ph. It says how to
  // write the shape's text, or to leave the shape out.
  std::function<std::optional<TextSetting>(Element shape, Element placeholder)> in_placeholder = {};
};

// The p:ph of a shape, a picture or a frame, if it has one.
Element placeholder_of(Element shape);

bool is_hidden(Element shape);

// Writes all within `tree` from back to front, which is also the order of reading aloud.
void write_shapes(Flow& flow, Element tree, const package::Relationships& relationships,
                  const ShapeRules& rules);

}  // namespace verbatim::office::ooxml
