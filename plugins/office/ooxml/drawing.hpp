// DrawingML, which all three Office formats use for shapes, pictures, charts and SmartArt.
#pragma once

#include "office/flow/flow.hpp"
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
};

// Writes the a:p children of `body`.
void write_text_body(Flow& flow, Element body, const package::Relationships& relationships,
                     const TextSetting& setting = {});

// `picture` refers to the image, and `description` has its alternative text.
void write_image(Flow& flow, Element picture, Element description,
                 const package::Relationships& relationships, const Look& look = {});

// A workbook has the data of its charts in its cells already.
enum class ChartData { given, left_out };

// Writes a table, a chart, SmartArt or an a:txBody. Returns false if `element` is none of them.
bool write_graphic(Flow& flow, Element element, const package::Relationships& relationships,
                   ChartData data = ChartData::given);

void warn_of_embedded_file(Flow& flow, Element reference,
                           const package::Relationships& relationships);

}  // namespace verbatim::office::ooxml
