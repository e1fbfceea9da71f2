// What the sections of a Word document decide: how notes are numbered, and which headers show.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "office/flow/flow.hpp"

namespace verbatim::office::docx {

enum class NoteKind { footnote, endnote };

struct NoteReference {
  Element element;
  std::string label;
  bool is_custom;  // The author typed the label, and the note has it too.
  bool is_hidden;  // And so is its note.
};

class Sections {
 public:
  Sections(Element body, Element settings);

  void start_next();
  void start_page();

  // Counts a w:footnoteReference or w:endnoteReference.
  const NoteReference& refer(NoteKind kind, Element reference, bool is_hidden);
  // Gives the last reference of that kind the label that was typed after it.
  void label_last(NoteKind kind, std::string label);
  [[nodiscard]] const std::vector<NoteReference>& references(NoteKind kind) const {
    return notes_[static_cast<std::size_t>(kind)].references;
  }

  // The w:headerReference or w:footerReference elements, by that name, that some page shows.
  [[nodiscard]] std::vector<Element> shown(Name name) const;

 private:
  struct Rules {
    void read(Element properties);

    std::string format;
    std::int64_t start = 1;
    std::string restart = {};
  };

  struct Notes {
    Rules of_document;
    Rules of_section = of_document;
    std::int64_t count = 0;
    std::vector<NoteReference> references = {};
  };

  std::vector<Element> sections_;
  std::size_t next_ = 0;
  bool has_even_pages_;
  std::array<Notes, 2> notes_{Notes{{"decimal"}}, Notes{{"lowerRoman"}}};
};

}  // namespace verbatim::office::docx
