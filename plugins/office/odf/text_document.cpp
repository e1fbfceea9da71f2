// The order of a text document's stories: the body, notes, comments, headers and footers.
#include "office/odf/backdrops.hpp"
#include "office/odf/document.hpp"
#include "office/odf/names.hpp"

namespace verbatim::office::odf {
namespace {

void write_notes(Flow& flow, StoryWriter& writer, const std::string& kind) {
  // A copy, since a note may wrongly hold another.
  for (const Element note : std::vector(writer.asides().notes)) {
    if ((note.attribute("text:note-class") == "endnote") != (kind == "endnote")) continue;
    const Element citation = note.child(names["text:note-citation"]);
    flow.open_note(kind, citation.text(), note.span());
    flow.label_note(citation.text(), (citation ? citation : note).span());
    writer.write(note.child(names["text:note-body"]));
    flow.close();
  }
}

// What lies behind the text of a header or footer may lie behind that of the body, on any page.
Backdrops backdrops_of(const Document& document, Element body, Paint page) {
  Backdrops found;
  Styles of_masters(document.styles, document.styles);
  survey_backdrops(document.styles.child(names["office:master-styles"]), of_masters, page, found);
  found = found.on_any_page();
  Styles of_content(document.styles, document.content);
  survey_backdrops(body, of_content, page, found);
  return found;
}

void write_running_texts(Document& document, const std::set<std::string>& used, Ground& ground) {
  StoryWriter writer = document.writer_of_masters();
  writer.set_ground(&ground);
  document.flow.set_main(false);
  for (std::string name : used) {
    while (const Element page = document.take_master_page(name)) {
      for (const auto& [story, kind] : running_texts_of(page)) {
        document.flow.place(kind);
        writer.write(story);
      }
      name = page.attribute("style:next-style-name").value_or("");
    }
  }
}

}  // namespace

void write_text_document(Document& document, Element body) {
  Flow& flow = document.flow;
  StoryWriter writer = document.writer_of_content();
  const Paint page = page_paint(document.styles);
  Ground of_body(page, [&] { return backdrops_of(document, body, page); });
  Ground of_margins(page, [&] { return backdrops_of(document, body, page).on_any_page(); });
  writer.set_ground(&of_body);
  writer.write(body);
  write_notes(flow, writer, "footnote");
  write_notes(flow, writer, "endnote");
  writer.set_ground(nullptr);
  std::size_t count = 0;
  for (const Element comment : std::exchange(writer.asides().comments, {})) {
    flow.place("comment " + std::to_string(++count));
    flow.open_comment(comment.span(), author_of(comment));
    writer.write(comment);
    flow.close();
  }
  write_running_texts(document, writer.asides().master_pages, of_margins);
}

}  // namespace verbatim::office::odf
