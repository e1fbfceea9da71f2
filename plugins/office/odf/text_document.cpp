// The order of a text document's stories: the body, notes, comments, headers and footers.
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

void write_running_texts(Document& document, const std::set<std::string>& used) {
  StoryWriter writer = document.writer_of_masters();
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
  writer.write(body);
  write_notes(flow, writer, "footnote");
  write_notes(flow, writer, "endnote");
  std::size_t count = 0;
  for (const Element comment : std::exchange(writer.asides().comments, {})) {
    flow.place("comment " + std::to_string(++count));
    flow.open_comment(comment.span(), author_of(comment));
    writer.write(comment);
    flow.close();
  }
  write_running_texts(document, writer.asides().master_pages);
}

}  // namespace verbatim::office::odf
