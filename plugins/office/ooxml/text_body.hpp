// The paragraphs of DrawingML, as shapes, table cells, chart titles and SmartArt have them.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "office/flow/flow.hpp"
#include "office/ooxml/palette.hpp"
#include "package/opc.hpp"

namespace verbatim::office::ooxml {

// For each level, what marks a paragraph: none, a bullet, or the a:buAutoNum that counts it.
using Bullets = std::array<Element, 9>;

// `inherited`, with what an a:lstStyle or its like says of each level.
Bullets with_list_style(Bullets inherited, Element style);

struct TextSetting {
  Block block = Block::paragraph;  // A heading takes all the paragraphs as one.
  Bullets bullets = {};
  std::optional<int> list_level = {};  // Makes each paragraph an item of that level.
  // What the text stands on, and the colours that it may name. Text that blends in is left out.
  Paint ground = varied_paint;
  const Palette* palette = nullptr;
  // Where a run that states no colour finds one, after the a:lstStyle of its own shape: in the
  // p:style of that shape, or else in the list styles that it inherits, the nearest first.
  Element shape_style = {};
  std::span<const Element> list_styles = {};
};

// Whether an a:effectLst has any, such as a shadow, by which letters of every colour show.
bool has_effects(Element list);

// Writes the a:p children of `body`.
void write_text_body(Flow& flow, Element body, const package::Relationships& relationships,
                     const TextSetting& setting = {});

}  // namespace verbatim::office::ooxml
