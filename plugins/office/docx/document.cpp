// The order of a Word document's stories: the body, notes, comments, headers and footers.
#include "office/docx/backdrops.hpp"
#include "office/docx/story.hpp"
#include "office/formats.hpp"
#include "office/ooxml/names.hpp"
#include "office/ooxml/references.hpp"
#include "package/reference.hpp"

namespace verbatim::office {
namespace docx {
namespace {

using ooxml::names;
using package::Relationships;

void warn_of_missing_note(Flow& flow, const std::string& word, const std::string& label,
                          Element reference) {
  flow.warn("missing-part", "the text of " + word + ' ' + label + " is not in the package",
            reference.span());
}

void write_notes(Document& document, NoteKind kind, const Relationships& of_document,
                 Ground& ground) {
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
  StoryWriter writer(document, relationships, ground);
  for (const auto& [reference, label, is_custom, is_hidden] : references) {
    if (is_hidden) continue;
    const auto found = unwritten.find(reference.attribute("w:id").value_or(""));
    if (found == unwritten.end()) {
      warn_of_missing_note(flow, word, label, reference);
      continue;
    }
    const Element note = std::exchange(found->second, {});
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
  Ground balloon;
  StoryWriter writer(document, relationships, balloon);
  std::size_t count = 0;
  for (const Element comment : flow.read_once(member, names, {}, {}).children()) {
    if (comment.name() != names["w:comment"]) continue;
    flow.place("comment " + std::to_string(++count));
    flow.open_comment(comment.span(), comment.attribute("w:author").value_or(""));
    writer.write(comment);
    flow.close();
  }
}

// A header or a footer.
struct RunningText {
  std::string_view kind;
  const Member* member;
  Element story;
};

std::vector<RunningText> running_texts_of(Document& document, const Relationships& of_document) {
  constexpr auto kinds = std::to_array<std::pair<Name, std::string_view>>(
      {{names["w:headerReference"], "header"}, {names["w:footerReference"], "footer"}});
  std::vector<RunningText> texts;
  for (const auto& [name, kind] : kinds) {
    for (const Element reference : document.sections.shown(name)) {
      const Member* member = of_document.member_with_id(reference.attribute("r:id"));
      const Element story =
          document.flow.read_once(member, names, "a " + std::string(kind), reference.span());
      if (story) texts.push_back({kind, member, story});
    }
  }
  return texts;
}

void write_running_text(Document& document, const RunningText& text, Ground& ground) {
  document.flow.set_main(false);
  document.flow.place(text.kind);
  const Relationships relationships(document.flow.parts(), text.member->name);
  StoryWriter(document, relationships, ground).write(text.story);
}

Backdrops backdrops_of_body(const BackdropSurvey& survey, Element body,
                            const std::vector<RunningText>& running_texts) {
  Backdrops found = survey.of_story(body);
  for (const RunningText& text : running_texts) {
    found.is_on_every_page |= survey.reaches_body(text.story);
    found.has_paint |= survey.of_story(text.story).has_paint;
  }
  return found;
}

// Notes, headers and footers may be on any page.
Backdrops backdrops_of_margins(const BackdropSurvey& survey, Element body,
                               const std::vector<RunningText>& running_texts) {
  Backdrops found = backdrops_of_body(survey, body, running_texts).on_any_page();
  for (const RunningText& text : running_texts) {
    found.is_on_every_page |= !survey.of_story(text.story).behind_text.empty();
  }
  return found;
}

}  // namespace
}  // namespace docx

void Docx::read(package::Parts& parts, plugin::Content& content) {
  using namespace docx;
  const Member& main = package::main_member(parts);
  const Element root = ooxml::read_main(parts, main, names["w:document"], "a Word document");
  const Relationships relationships(parts, main.name);
  if (package::find_target(parts.archive(), main.name, "styles.xml") != nullptr) {
    relationships.expect("styles, numbering and comments", main.stored);
  }
  const auto related = [&](std::string_view type) {
    return parts.read_xml(relationships.member_of_type(type), names);
  };
  const Element body = root.child(names["w:body"]);

  Flow flow(parts, content);
  const Element settings = related("settings");
  const Colours colours(related("theme"), settings);
  Styles styles(related("styles"), colours);
  Document document{flow, colours, styles, Numbering(related("numbering"), styles, colours),
                    Sections(body, settings)};
  const std::vector<RunningText> running_texts = running_texts_of(document, relationships);

  const Paint page = colours.page(root);
  const BackdropSurvey survey(styles, colours, page);
  Ground of_body(page, [&] { return backdrops_of_body(survey, body, running_texts); });
  Ground of_margins(page, [&] { return backdrops_of_margins(survey, body, running_texts); });

  StoryWriter(document, relationships, of_body).write(body);
  write_notes(document, NoteKind::footnote, relationships, of_margins);
  write_notes(document, NoteKind::endnote, relationships, of_margins);
  write_comments(document, relationships.member_of_type("comments"));
  for (const RunningText& text : running_texts) write_running_text(document, text, of_margins);
}

}  // namespace verbatim::office
