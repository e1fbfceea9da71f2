#include "office/docx/sections.hpp"

#include "office/docx/styles.hpp"
#include "office/flow/numerals.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {

using ooxml::names;

Sections::Sections(Element body, Element settings)
    : has_even_pages_(is_on(settings.child(names["w:evenAndOddHeaders"]))) {
  for (Element::Range rest = body.descendants(); !rest.empty();) {
    const Element node = rest.take();
    if (node.name() == names["w:sectPr"]) sections_.push_back(node);
    if (node.name() == names["w:sectPr"] || node.name() == names["w:r"]) rest.skip(node);
  }
  read_note_rules(settings);
  start_next();
}

void Sections::start_next() {
  if (next_ < sections_.size()) read_note_rules(sections_[next_++]);
}

void Sections::read_note_rules(Element holder) {
  constexpr std::array rule_names{names["w:footnotePr"], names["w:endnotePr"]};
  for (std::size_t kind = 0; kind < notes_.size(); ++kind) {
    Notes& notes = notes_[kind];
    const Element rules = holder.child(rule_names[kind]);
    if (auto format = rules.child(names["w:numFmt"]).attribute("w:val")) notes.format = *format;
    notes.start = rules.child(names["w:numStart"]).integer("w:val").value_or(notes.start);
    if (rules.child(names["w:numRestart"]).attribute("w:val") == "eachSect") notes.count = 0;
  }
}

const NoteReference& Sections::refer(NoteKind kind, Element reference, Element run) {
  Notes& notes = notes_[static_cast<std::size_t>(kind)];
  if (reference.flag("w:customMarkFollows") != true) {
    notes.references.push_back(
        {reference, numeral(notes.start + notes.count++, notes.format), false});
  } else {
    notes.references.push_back({reference, run.child(names["w:t"]).text(), true});
  }
  return notes.references.back();
}

std::vector<Element> Sections::shown(Name name) const {
  // A section keeps those of the one before, until it names its own.
  Element first;
  Element usual;
  Element even;
  std::vector<Element> found;
  for (const Element section : sections_) {
    for (const Element reference : section.children()) {
      if (reference.name() != name) continue;
      const std::optional<std::string> type = reference.attribute("w:type");
      (type == "first" ? first : type == "even" ? even : usual) = reference;
    }
    if (first && is_on(section.child(names["w:titlePg"])))
      found.push_back(std::exchange(first, {}));
    if (usual) found.push_back(std::exchange(usual, {}));
    if (even && has_even_pages_) found.push_back(std::exchange(even, {}));
  }
  return found;
}

}  // namespace verbatim::office::docx
