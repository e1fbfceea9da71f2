// The order of a Word document's stories: the body, notes, comments, headers and footers.
#include "office/docx/story.hpp"
#include "office/formats.hpp"
#include "office/ooxml/names.hpp"
#include "office/ooxml/references.hpp"

namespace verbatim::office {
namespace docx {
namespace {

using ooxml::names;
using package::Relationships;

void write_notes(Document& document, NoteKind kind, const Relationships& of_document) {
  // A copy, since a note may wrongly refer to another.
  const std::vector<NoteReference> references = document.sections.references(kind);
  if (references.empty()) return;
  Flow& flow = document.flow;
  const std::string word = kind == NoteKind::footnote ? "footnote" : "endnote";
  const Member* member = of_document.member_of_type(word + 's');
  const Element notes =
      flow.read_once(member, names, "the text of the " + word + 's', references[0].element.span());
  if (!notes) return;

  std::unordered_map<std::string, Element> unwritten;
  for (const Element note : notes.children()) {
    if (const auto id = note.attribute("w:id")) unwritten.emplace(*id, note);
  }
  const Relationships relationships(flow.parts(), member->name);
  StoryWriter writer(document, relationships);
  for (const auto& [reference, label, is_custom] : references) {
    const Element note = std::exchange(unwritten[reference.attribute("w:id").value_or("")], {});
    if (!note) continue;
    flow.open_note(word, label, note.span());
    if (!is_custom) flow.label_note(label, {note.span().start, note.attribute_span("w:id")->end});
    writer.write(note);
    flow.close();
  }
}

void write_comments(Document& document, const Member* member) {
  if (member == nullptr) return;
  Flow& flow = document.flow;
  const Relationships relationships(flow.parts(), member->name);
  StoryWriter writer(document, relationships);
  std::size_t count = 0;
  for (const Element comment : flow.parts().read_xml(member, names).children()) {
    if (comment.name() != names["w:comment"]) continue;
    flow.place("comment " + std::to_string(++count));
    flow.open_comment(comment.span(), comment.attribute("w:author").value_or(""));
    writer.write(comment);
    flow.close();
  }
}

void write_running_text(Document& document, Name kind, const std::string& word,
                        const Relationships& of_document) {
  Flow& flow = document.flow;
  for (const Element reference : document.sections.shown(kind)) {
    const Member* member = of_document.member_with_id(reference.attribute("r:id"));
    const Element story = flow.read_once(member, names, "a " + word, reference.span());
    if (!story) continue;
    flow.set_main(false);
    flow.place(word);
    const Relationships relationships(flow.parts(), member->name);
    StoryWriter(document, relationships).write(story);
  }
}

}  // namespace
}  // namespace docx

void Docx::read(package::Parts& parts, plugin::Content& content) {
  using namespace docx;
  const Member& main = package::main_member(parts);
  const Element root = ooxml::read_main(parts, main, names["w:document"], "a Word document");
  const Relationships relationships(parts, main.name);
  const auto related = [&](std::string_view type) {
    return parts.read_xml(relationships.member_of_type(type), names);
  };
  const Element body = root.child(names["w:body"]);

  Flow flow(parts, content);
  Document document{flow, Styles(related("styles")), Numbering(related("numbering")),
                    Sections(body, related("settings"))};
  StoryWriter(document, relationships).write(body);
  write_notes(document, NoteKind::footnote, relationships);
  write_notes(document, NoteKind::endnote, relationships);
  write_comments(document, relationships.member_of_type("comments"));
  write_running_text(document, names["w:headerReference"], "header", relationships);
  write_running_text(document, names["w:footerReference"], "footer", relationships);
}

}  // namespace verbatim::office
