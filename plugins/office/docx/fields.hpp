// Word's fields. Each has an instruction, which is never run, and its last result. A few have no
// result, and show a part of their instruction.
#pragma once

#include <string>
#include <vector>

#include "office/flow/flow.hpp"

namespace verbatim::office::docx {

class Fields {
 public:
  explicit Fields(Flow& flow) : flow_(flow) {}

  // A w:fldChar, which begins a field, starts its result or ends it.
  void read_character(Element character, const Look& look);
  void read_instruction(Element text, const Look& look);
  // A w:fldSimple is a whole field, with its result inside.
  void begin_simple(Element field, const Look& look);
  void end();
  // Is told of all text.
  void note_text();
  // At the end of a story.
  void finish();

  [[nodiscard]] bool is_in_instruction() const { return instructions_ != 0; }
  // Makes a result the link, or the marker of a note, that it is.
  void apply_to(Look& look) const;

 private:
  struct Field {
    Span span;
    Look look;  // Of its instruction.
    std::string instruction = {};
    bool is_in_result = false;
    bool has_result = false;
    bool has_inner_field = false;
    std::uint32_t link = 0;
    std::uint32_t note_ref = 0;
  };

  void begin(Span span, const Look& look);
  void start_result();
  void write_instruction(const Field& field);
  void write_form_value(Element form, const Look& look);

  Flow& flow_;
  std::vector<Field> open_;
  std::size_t instructions_ = 0;
};

}  // namespace verbatim::office::docx
