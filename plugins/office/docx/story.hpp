// A story is what Word calls one flow of paragraphs: the body, a note, a header.
#pragma once

#include <vector>

#include "office/docx/fields.hpp"
#include "office/docx/numbering.hpp"
#include "office/docx/sections.hpp"
#include "office/docx/table.hpp"
#include "package/opc.hpp"
#include "package/walk.hpp"

namespace verbatim::office::docx {

// What all the stories of a document share.
struct Document {
  Flow& flow;
  Styles styles;
  Numbering numbering;
  Sections sections;
};

// Writes stories that lie in one member, with tracked changes accepted.
class StoryWriter {
 public:
  StoryWriter(Document& document, const package::Relationships& relationships)
      : document_(document), flow_(document.flow), relationships_(relationships), fields_(flow_) {}

  void write(Element story);

 private:
  void visit(Element node);
  void visit_in_run(Element node);
  void visit_in_drawing(Element node);
  void leave(Element element);

  void start_paragraph(Element paragraph);
  void end_paragraph(Element paragraph);
  void write_floats();
  void start_cell(Element cell);
  void start_run(Element run);
  void write_symbol(Element symbol);
  void write_note_reference(NoteKind kind, Element reference);

  // That of the present run, in the fields and links that are open.
  [[nodiscard]] Look look() const;

  Document& document_;
  Flow& flow_;
  const package::Relationships& relationships_;
  package::Walk walk_;
  Fields fields_;
  std::vector<TableGrid> tables_;
  std::vector<std::uint32_t> links_;
  std::vector<Element> floats_;  // Text boxes and charts, which follow their paragraph.
  const Style* paragraph_style_ = nullptr;
  Look paragraph_look_;
  Look run_look_;
  Element description_;  // The element whose attribute describes the next picture.
};

}  // namespace verbatim::office::docx
