#include "office/docx/story.hpp"

#include <charconv>

#include "office/docx/backdrops.hpp"
#include "office/docx/form_fields.hpp"
#include "office/ooxml/drawing.hpp"
#include "office/ooxml/equation.hpp"
#include "office/ooxml/names.hpp"
#include "office/ooxml/references.hpp"

namespace verbatim::office::docx {

using ooxml::names;

namespace {

bool is_hidden_vml(Element node) {
  if (!is_vml_shape(node) && node.name() != names["v:group"]) return false;
  return node.attribute("style").value_or("").find("visibility:hidden") != std::string::npos;
}

void warn_of_text_in(Flow& flow, Element hidden) {
  if (const Element text = hidden.descendant(names["w:t"])) flow.warn_of_hidden_text(text.span());
}

// ECMA-376 17.3.3.30: the code is one of the font that it names, with or without F000 added.
std::string text_of_symbol(Element symbol, const Look& look) {
  const std::string hexadecimal = symbol.attribute("w:char").value_or("");
  std::uint16_t code = 0;
  std::from_chars(hexadecimal.data(), hexadecimal.data() + hexadecimal.size(), code, 16);
  const std::optional<std::string> font = symbol.attribute("w:font");
  return symbol_text(font ? font_named(*font) : look.font_of(code), code);
}

}  // namespace

void StoryWriter::write(Element story) {
  walk_.enter(story);
  while (const auto step = walk_.next()) {
    if (!step->is_end) visit(step->element);
    // The story itself was never visited, whatever it is.
    if (step->is_end && walk_.parent()) leave(step->element);
  }
  end_run_on();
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
      run_look_ = formatting_.look_of_run(node.child(names["w:rPr"]));
      shape_fill_ = varied_paint;
      return walk_.enter(node);
    case names["w:hyperlink"]:
      links_.push_back(ooxml::link_to(flow_, node, "w:anchor", relationships_));
      return walk_.enter(node);
    case names["w:fldSimple"]:
    case names["w:fldChar"]:
    case names["w:instrText"]:
      return visit_in_field(node);
    case names["w:tbl"]:
    case names["w:tr"]:
    case names["w:tc"]:
      return visit_in_table(node);
    case names["w:txbxContent"]:
      if (!fields_.is_in_instruction()) visit_in_drawing(node);
      return;
    default:
      return fields_.is_in_instruction() ? walk_.enter(node) : visit_in_run(node);
  }
}

void StoryWriter::visit_in_run(Element node) {
  switch (node.name()) {
    case names["w:t"]:
    case names["w:sym"]:
      return write_text(node);
    case names["w:tab"]:
    case names["w:ptab"]:
      return flow_.replacement(node.span(), "\t", look());
    case names["w:br"]:
    case names["w:cr"]:
    case names["w:lastRenderedPageBreak"]:
      return write_break(node);
    case names["w:noBreakHyphen"]:
      return flow_.replacement(node.span(), "-", look());
    case names["w:footnoteReference"]:
      return write_note_reference(NoteKind::footnote, node);
    case names["w:endnoteReference"]:
      return write_note_reference(NoteKind::endnote, node);
    case names["m:oMath"]:
      return write_equation(node);
    case names["m:oMathPara"]:
      flow_.mark(Mark::line);
      write_equation(node);
      return flow_.mark(Mark::line);
    case names["w:altChunk"]:
    case names["w:subDoc"]:
      return ooxml::embed_file(flow_, node, relationships_);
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
      if (run_look_.is_hidden) return warn_of_text_in(flow_, node);
      floats_.push_back({node, shape_fill_});
      return;
    case names["o:OLEObject"]:
    case names["w:objectEmbed"]:
      // It may be an equation between two numbers.
      flow_.keep_apart();
      return ooxml::embed_file(flow_, node, relationships_);
    case names["a:blip"]:
    case names["v:imagedata"]:
      return ooxml::write_image(flow_, node, description_, relationships_, look());
    case names["pic:cNvPr"]:
      if (node.attribute_span("descr")) description_ = node;
      return;
    case names["wp:docPr"]:
      description_ = node;
      if (node.flag("hidden") == true) run_look_.is_hidden = true;
      return;
    default:
      if (is_vml_shape(node)) description_ = node;
      if (is_vml_shape(node) || node.name() == names["wps:wsp"]) {
        shape_fill_ = document_.colours.fill(node);
      }
      if (is_hidden_vml(node)) return warn_of_text_in(flow_, node);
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
    case names["w:tr"]:
    case names["w:tc"]:
      return leave_in_table(element);
    case names["w:txbxContent"]:
      end_run_on();
      return formatting_.leave();
    default:
      return;
  }
}

void StoryWriter::start_paragraph(Element paragraph) {
  if (breaks_page(paragraph.child(names["w:pPr"]).child(names["w:pageBreakBefore"]))) {
    document_.sections.start_page();
  }
  formatting_.start_paragraph(paragraph);
  run_look_ = formatting_.look_of_run({});
  walk_.enter(paragraph);
}

void StoryWriter::end_paragraph(Element paragraph) {
  const Element own = paragraph.child(names["w:pPr"]);
  const Element end_mark = own.child(names["w:rPr"]);
  const bool ends_section = static_cast<bool>(own.child(names["w:sectPr"]));
  if (ends_section) document_.sections.start_next();
  unmarked_note_.reset();

  // A paragraph whose end is deleted runs on into the next.
  const bool is_deleted = end_mark.child(names["w:del"]) || end_mark.child(names["w:moveFrom"]);
  if (is_deleted && floats_.empty()) return;
  // An empty paragraph that only holds a section break shows no number.
  if (!run_on_) run_on_ = numbered(paragraph, flow_.has_text() || !(is_deleted || ends_section));
  run_on_->span->end = paragraph.span().end;

  // So does one whose end is hidden. A heading that does so is still a heading of its own.
  const bool runs_on = is_on(end_mark.child(names["w:vanish"])) && flow_.has_text() &&
                       run_on_->block != Block::heading;
  if (runs_on && floats_.empty()) return;
  end_run_on();
  write_floats();
}

Paragraph StoryWriter::numbered(Element paragraph, bool shows_number) {
  const ParagraphProperties& properties = formatting_.paragraph();
  Paragraph described{paragraph.span(), properties.block, properties.heading_level};
  if (properties.list == 0 || !shows_number) return described;
  const Element own = paragraph.child(names["w:pPr"]);
  const RunProperties end_mark = formatting_.run_properties(own.child(names["w:rPr"]));
  if (end_mark.is_hidden == true && !flow_.has_text()) return described;

  const Element numbering = own.child(names["w:numPr"]);
  const Element cause = numbering ? numbering : own.child(names["w:pStyle"]);
  described.label_cause = (cause ? cause : paragraph).span();
  Numbering::Request request{
      properties.list, properties.list_level, {}, end_mark.is_english.value_or(true)};
  if (!numbering.child(names["w:ilvl"])) request.style = formatting_.list_style();
  const RunProperties of_level = document_.numbering.count(request, described);
  flow_.format_label(described, formatting_.look_of_label(end_mark, of_level));
  return described;
}

void StoryWriter::end_run_on() {
  if (run_on_) flow_.end_paragraph(*run_on_);
  run_on_.reset();
}

void StoryWriter::write_floats() {
  for (const auto& [element, fill] : floats_) {
    if (element.name() == names["v:textpath"]) {
      flow_.attribute(element, "string");
      flow_.end_paragraph({element.span()});
    } else {
      ooxml::write_graphic(flow_, element, relationships_);
    }
  }
  // The first is entered last, and so is written first.
  for (; !floats_.empty(); floats_.pop_back()) {
    if (floats_.back().element.name() != names["w:txbxContent"]) continue;
    formatting_.enter_text_box(floats_.back().fill);
    walk_.enter(floats_.back().element);
  }
}

// A row or a cell that stands where none belongs, as in a content control within a cell, only holds
// paragraphs.
TableGrid::Membership StoryWriter::membership_of(Element element) const {
  if (element.name() == names["w:tbl"]) return TableGrid::Membership::shown;
  return tables_.empty() ? TableGrid::Membership::stray : tables_.back().membership_of(element);
}

// A table that only lays out the page makes no blocks.
void StoryWriter::visit_in_table(Element node) {
  const TableGrid::Membership membership = membership_of(node);
  if (membership == TableGrid::Membership::left_out) return;
  walk_.enter(node);
  if (membership == TableGrid::Membership::stray) return;

  end_run_on();
  flow_.settle();
  if (node.name() == names["w:tbl"]) {
    tables_.emplace_back(node, document_.styles, document_.colours);
  }
  const TableGrid& table = tables_.back();
  if (node.name() == names["w:tc"]) {
    const TableCell& planned = *table.plan().find(node.span().start);
    formatting_.enter_cell(table.format_of(node, planned), table.is_floating());
    if (!table.plan().is_layout()) flow_.open_cell(planned);
  } else if (!table.plan().is_layout()) {
    flow_.open(node.name() == names["w:tbl"] ? Block::table : Block::row, node.span());
  }
}

void StoryWriter::leave_in_table(Element element) {
  if (membership_of(element) == TableGrid::Membership::stray) return;
  end_run_on();
  flow_.settle();
  if (!tables_.back().plan().is_layout()) flow_.close();
  if (element.name() == names["w:tc"]) formatting_.leave();
  if (element.name() == names["w:tbl"]) tables_.pop_back();
}

// A w:fldSimple is a whole field, with its result inside. A w:fldChar begins a field, starts its
// result or ends it.
void StoryWriter::visit_in_field(Element node) {
  if (node.name() == names["w:instrText"]) {
    return fields_.add_instruction(node.text(), node.span(), look());
  }
  if (node.name() == names["w:fldSimple"]) {
    run_look_ = formatting_.look_of_run(node.child(names["w:r"]).child(names["w:rPr"]));
    const Look shown = look();
    fields_.begin(node.span(), shown);
    fields_.add_instruction(node.attribute("w:instr").value_or(""), node.span(), shown);
    fields_.start_result();
    return walk_.enter(node);
  }
  const std::optional<std::string> type = node.attribute("w:fldCharType");
  if (type == "begin") {
    if (!fields_.is_in_instruction()) {
      write_form_value(flow_, node.child(names["w:ffData"]), look());
    }
    fields_.begin(node.span(), look());
  } else if (type == "separate") {
    fields_.start_result();
  } else if (type == "end") {
    fields_.end();
  }
}

// A w:t or a w:sym.
void StoryWriter::write_text(Element text) {
  const bool is_symbol = text.name() == names["w:sym"];
  const std::string symbol = is_symbol ? text_of_symbol(text, run_look_) : "";
  if (unmarked_note_) {
    document_.sections.label_last(*unmarked_note_, is_symbol ? symbol : text.text());
    run_look_.note_ref = flow_.note_ref();
    unmarked_note_.reset();
  }
  if (is_symbol || !text.children().empty()) fields_.note_text();
  if (is_symbol) return flow_.replacement(text.span(), symbol, look());
  flow_.text(text, look());
}

void StoryWriter::write_break(Element line_break) {
  if (run_look_.is_hidden) return;
  if (breaks_page(line_break)) document_.sections.start_page();
  if (line_break.name() != names["w:lastRenderedPageBreak"]) flow_.break_line();
}

void StoryWriter::write_equation(Element math) {
  fields_.note_text();
  const auto look_of = [&](Element properties) { return formatting_.look_of_run(properties); };
  const auto write_other = [&](Element content, const Look& look) {
    run_look_ = look;
    visit_in_run(content);
  };
  ooxml::write_equation(flow_, math, {look_of, write_other});
}

void StoryWriter::write_note_reference(NoteKind kind, Element reference) {
  const NoteReference& note = document_.sections.refer(kind, reference, run_look_.is_hidden);
  if (note.is_custom) {
    unmarked_note_ = kind;
    return;
  }
  flow_.note_marker(reference.span(), note.label, run_look_);
}

Look StoryWriter::look() const {
  Look whole = run_look_;
  if (!links_.empty()) whole.link = links_.back();
  fields_.apply_to(whole);
  return whole;
}

}  // namespace verbatim::office::docx
