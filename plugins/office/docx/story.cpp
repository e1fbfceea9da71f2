#include "office/docx/story.hpp"

#include <charconv>

#include "markup/utf8.hpp"
#include "office/ooxml/drawing.hpp"
#include "office/ooxml/equation.hpp"
#include "office/ooxml/names.hpp"
#include "office/ooxml/references.hpp"

namespace verbatim::office::docx {

using ooxml::names;

void StoryWriter::write(Element story) {
  walk_.enter(story);
  while (const auto step = walk_.next()) {
    step->is_end ? leave(step->element) : visit(step->element);
  }
  flow_.end_paragraph();
  fields_.finish();
}

// Markup that is not known is entered, so content controls, insertions and smart tags need no case.
void StoryWriter::visit(Element node) {
  switch (node.name()) {
    case Name::text:
    case names["w:pPr"]:
    case names["w:rPr"]:
    case names["w:tblPr"]:
    case names["w:trPr"]:
    case names["w:tcPr"]:
    case names["w:sdtPr"]:
    case names["w:sectPr"]:
    case names["w:del"]:
    case names["w:moveFrom"]:
    case names["w:rt"]:
      return;
    case names["w:p"]:
      return start_paragraph(node);
    case names["w:r"]:
      return start_run(node);
    case names["w:hyperlink"]:
      links_.push_back(ooxml::link_to(flow_, node, "w:anchor", relationships_));
      return walk_.enter(node);
    case names["w:fldSimple"]:
      fields_.begin_simple(node);
      return walk_.enter(node);
    case names["w:fldChar"]:
      return fields_.read_character(node, look());
    case names["w:instrText"]:
      return fields_.read_instruction(node);
    case names["w:tbl"]:
      tables_.emplace_back(node);
      flow_.open(Block::table, node.span());
      return walk_.enter(node);
    case names["w:tr"]:
      if (TableGrid::is_deleted(node)) return;
      flow_.open(Block::row, node.span());
      return walk_.enter(node);
    case names["w:tc"]:
      return start_cell(node);
    default:
      return fields_.is_in_instruction() ? walk_.enter(node) : visit_in_run(node);
  }
}

void StoryWriter::visit_in_run(Element node) {
  switch (node.name()) {
    case names["w:t"]:
      return flow_.text(node, look());
    case names["w:tab"]:
    case names["w:ptab"]:
      return flow_.replacement(node.span(), "\t", look());
    case names["w:br"]:
    case names["w:cr"]:
      return flow_.mark(tables_.empty() ? Mark::hard_line : Mark::line);
    case names["w:noBreakHyphen"]:
      return flow_.replacement(node.span(), "-", look());
    case names["w:sym"]:
      return write_symbol(node);
    case names["w:footnoteReference"]:
      return write_note_reference(NoteKind::footnote, node);
    case names["w:endnoteReference"]:
      return write_note_reference(NoteKind::endnote, node);
    case names["m:oMath"]:
      return ooxml::write_equation(flow_, node);
    case names["m:oMathPara"]:
      flow_.mark(Mark::line);
      ooxml::write_equation(flow_, node);
      return flow_.mark(Mark::line);
    case names["w:altChunk"]:
    case names["w:subDoc"]:
      return ooxml::warn_of_embedded_file(flow_, node, relationships_);
    default:
      return visit_in_drawing(node);
  }
}

void StoryWriter::visit_in_drawing(Element node) {
  switch (node.name()) {
    case names["w:txbxContent"]:
    case names["v:textpath"]:
    case names["c:chart"]:
    case names["cx:chart"]:
    case names["dgm:relIds"]:
    case names["a:txBody"]:
      if (!run_look_.is_hidden) floats_.push_back(node);
      return;
    case names["o:OLEObject"]:
    case names["w:objectEmbed"]:
      // It may be an equation between two numbers.
      flow_.keep_apart();
      return ooxml::warn_of_embedded_file(flow_, node, relationships_);
    case names["a:blip"]:
    case names["v:imagedata"]:
      return ooxml::write_image(flow_, node, description_, relationships_, look());
    case names["pic:cNvPr"]:
      if (node.attribute_span("descr")) description_ = node;
      return;
    case names["wp:docPr"]:
    case names["v:shape"]:
      description_ = node;
      [[fallthrough]];
    default:
      return walk_.enter(node);
  }
}

void StoryWriter::leave(Element element) {
  switch (element.name()) {
    case names["w:p"]:
      return end_paragraph(element);
    case names["w:hyperlink"]:
      return links_.pop_back();
    case names["w:fldSimple"]:
      return fields_.end();
    case names["w:tbl"]:
      tables_.pop_back();
      [[fallthrough]];
    case names["w:tr"]:
    case names["w:tc"]:
      return flow_.close();
    default:
      return;
  }
}

void StoryWriter::start_paragraph(Element paragraph) {
  paragraph_style_ = &document_.styles.of_paragraph(paragraph.child(names["w:pPr"]));
  paragraph_look_ = {};
  paragraph_style_->run.apply_to(paragraph_look_);
  // A heading is bold because it is a heading, and not for emphasis.
  paragraph_look_.is_bold = paragraph_look_.is_italic = false;
  run_look_ = paragraph_look_;
  walk_.enter(paragraph);
}

void StoryWriter::end_paragraph(Element paragraph) {
  const Element own = paragraph.child(names["w:pPr"]);
  const Element end_mark = own.child(names["w:rPr"]);
  if (own.child(names["w:sectPr"])) document_.sections.start_next();

  // A paragraph whose end is deleted runs on into the next.
  const bool runs_on = end_mark.child(names["w:del"]) || end_mark.child(names["w:moveFrom"]);
  if (runs_on && floats_.empty()) return;
  const bool is_hidden = paragraph_look_.is_hidden || is_on(end_mark.child(names["w:vanish"]));

  ParagraphProperties properties = paragraph_style_->paragraph;
  properties.read(own);
  Paragraph ended{paragraph.span(), properties.block, properties.heading_level};
  if (own.child(names["w:numPr"]) || own.child(names["w:pStyle"])) {
    const Element numbering = own.child(names["w:numPr"]);
    ended.label_cause = (numbering ? numbering : own.child(names["w:pStyle"])).span();
  } else {
    ended.label_cause = paragraph.span();
  }
  // An empty paragraph that only holds a section break shows no number.
  if (flow_.has_text() || !(is_hidden || runs_on || own.child(names["w:sectPr"]))) {
    document_.numbering.count(properties, paragraph_style_->list_style, ended);
  }
  flow_.end_paragraph(ended);
  write_floats();
}

void StoryWriter::write_floats() {
  for (const Element floating : floats_) {
    if (floating.name() == names["v:textpath"]) {
      flow_.attribute(floating, "string");
      flow_.end_paragraph({floating.span()});
    } else {
      ooxml::write_graphic(flow_, floating, relationships_);
    }
  }
  for (; !floats_.empty(); floats_.pop_back()) {
    if (floats_.back().name() == names["w:txbxContent"]) walk_.enter(floats_.back());
  }
}

void StoryWriter::start_cell(Element cell) {
  const TableGrid::Cell* placed = tables_.empty() ? nullptr : tables_.back().find(cell);
  if (placed == nullptr) return;
  flow_.open(Block::cell, cell.span(),
             {{"header", placed->is_header},
              {"gridColumn", placed->column},
              {"rowSpan", placed->row_span},
              {"colSpan", placed->column_span}});
  walk_.enter(cell);
}

void StoryWriter::start_run(Element run) {
  run_look_ = paragraph_look_;
  if (const Element properties = run.child(names["w:rPr"])) {
    if (const Element reference = properties.child(names["w:rStyle"])) {
      const Style& style = document_.styles.named_by(reference);
      style.run.apply_to(run_look_);
      run_look_.is_code =
          style.paragraph.block == Block::code &&
          (paragraph_style_ == nullptr || paragraph_style_->paragraph.block != Block::code);
    }
    RunProperties own;
    own.read(properties);
    own.apply_to(run_look_);
    run_look_.cause = properties.span();
  }
  walk_.enter(run);
}

void StoryWriter::write_symbol(Element symbol) {
  const std::string hexadecimal = symbol.attribute("w:char").value_or("");
  std::uint16_t code = 0;
  std::from_chars(hexadecimal.data(), hexadecimal.data() + hexadecimal.size(), code, 16);
  const Font font = font_named(symbol.attribute("w:font").value_or(""));
  if (code < ' ' || (code >= 0xD800 && code < 0xE000)) return;
  flow_.replacement(symbol.span(), markup::Utf8Character(character_in(font, code)).view(), look());
}

void StoryWriter::write_note_reference(NoteKind kind, Element reference) {
  const NoteReference& note = document_.sections.refer(kind, reference, walk_.parent());
  if (note.is_custom) {
    run_look_.note_ref = flow_.note_ref();
    return;
  }
  flow_.generated(reference.span(), '[' + note.label + ']',
                  {.is_hidden = run_look_.is_hidden, .note_ref = flow_.note_ref()});
}

Look StoryWriter::look() const {
  Look whole = run_look_;
  if (!links_.empty()) whole.link = links_.back();
  fields_.apply_to(whole);
  return whole;
}

}  // namespace verbatim::office::docx
