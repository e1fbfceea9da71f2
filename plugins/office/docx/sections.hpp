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
};

class Sections {
 public:
  Sections(Element body, Element settings);

  void start_next();

  // Counts a w:footnoteReference or w:endnoteReference, which stands in `run`.
  const NoteReference& refer(NoteKind kind, Element reference, Element run);
  [[nodiscard]] const std::vector<NoteReference>& references(NoteKind kind) const {
    return notes_[static_cast<std::size_t>(kind)].references;
  }

  // The w:headerReference or w:footerReference elements, by that name, that some page shows.
  [[nodiscard]] std::vector<Element> shown(Name name) const;

 private:
  struct Notes {
    std::string format;
    std::int64_t start = 1;
    std::int64_t count = 0;
    std::vector<NoteReference> references = {};
  };

  void read_note_rules(Element holder);

  std::vector<Element> sections_;
  std::size_t next_ = 0;
  bool has_even_pages_;
  std::array<Notes, 2> notes_{Notes{"decimal"}, Notes{"lowerRoman"}};
};

}  // namespace verbatim::office::docx
