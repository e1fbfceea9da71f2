// The shapes of a slide or of a sheet's drawing, which are alike but for their namespace.
#pragma once

#include "office/ooxml/chart.hpp"
#include "office/ooxml/text_body.hpp"

namespace verbatim::office::ooxml {

struct ShapeRules {
  const ShownSheets* sheets = nullptr;  // Of the workbook, if the shapes are in one.
  TextSetting text = {};
};

// The p:ph of a shape, a picture or a frame, if it has one.
Element placeholder_of(Element shape);

bool is_hidden(Element shape);

// Writes one shape, or all within a group or a drawing from back to front.
void write_shapes(Flow& flow, Element tree, const package::Relationships& relationships,
                  const ShapeRules& rules);

}  // namespace verbatim::office::ooxml
