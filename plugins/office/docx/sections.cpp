#include "office/docx/sections.hpp"

#include "office/docx/numbering.hpp"
#include "office/flow/numerals.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {

using ooxml::names;

namespace {

// By NoteKind.
constexpr std::array note_rule_names{names["w:footnotePr"], names["w:endnotePr"]};

}  // namespace

Sections::Sections(Element body, Element settings)
    : has_even_pages_(is_on(settings.child(names["w:evenAndOddHeaders"]))) {
  for (Element::Range rest = body.descendants(); !rest.empty();) {
    const Element node = rest.take();
    if (node.name() == names["w:sectPr"]) sections_.push_back(node);
    if (node.name() == names["w:sectPr"] || node.name() == names["w:r"]) rest.skip(node);
  }
  for (std::size_t kind = 0; kind < notes_.size(); ++kind) {
    notes_[kind].of_document.read(settings.child(note_rule_names[kind]));
  }
  start_next();
}

void Sections::Rules::read(Element properties) {
  format = format_in(properties.child(names["w:numFmt"])).value_or(format);
  start = properties.child(names["w:numStart"]).integer("w:val").value_or(start);
  restart = properties.child(names["w:numRestart"]).attribute("w:val").value_or(restart);
}

// ECMA-376 17.11.11: what a section does not say is as in the document, not as in the one before.
void Sections::start_next() {
  const Element section = next_ < sections_.size() ? sections_[next_++] : Element();
  for (std::size_t kind = 0; kind < notes_.size(); ++kind) {
    Notes& notes = notes_[kind];
    notes.of_section = notes.of_document;
    notes.of_section.read(section.child(note_rule_names[kind]));
    if (notes.of_section.restart == "eachSect") notes.count = 0;
  }
  if (section.child(names["w:type"]).attribute("w:val") != "continuous") start_page();
}

void Sections::start_page() {
  Notes& footnotes = notes_.front();
  if (footnotes.of_section.restart == "eachPage") footnotes.count = 0;
}

const NoteReference& Sections::refer(NoteKind kind, Element reference, bool is_hidden) {
  Notes& notes = notes_[static_cast<std::size_t>(kind)];
  NoteReference added{reference, "", reference.flag("w:customMarkFollows") == true, is_hidden};
  if (!added.is_custom) {
    added.label = numeral(notes.of_section.start + notes.count++, notes.of_section.format);
  }
  return notes.references.emplace_back(std::move(added));
}

void Sections::label_last(NoteKind kind, std::string label) {
  notes_[static_cast<std::size_t>(kind)].references.back().label = std::move(label);
}

std::vector<Element> Sections::shown(Name name) const {
  // A section keeps those of the one before, until it names its own.
  Element first;
  Element usual;
  Element even;
  std::vector<Element> found;
  const auto show = [&](Element& reference) {
    if (reference) found.push_back(reference);
    reference = {};
  };
  for (const Element section : sections_) {
    for (const Element reference : section.children()) {
      if (reference.name() != name) continue;
      const std::optional<std::string> type = reference.attribute("w:type");
      if (type == "first") {
        first = reference;
      } else if (type == "even") {
        even = reference;
      } else {
        usual = reference;
      }
    }
    if (is_on(section.child(names["w:titlePg"]))) show(first);
    show(usual);
    if (has_even_pages_) show(even);
  }
  return found;
}

}  // namespace verbatim::office::docx
