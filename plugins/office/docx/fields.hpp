// Word's fields. Each has an instruction, which is never run or shown, and its last result.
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
  void read_instruction(Element text);
  // A w:fldSimple is a whole field, with its result inside.
  void begin_simple(Element field);
  void end();
  // At the end of a story.
  void finish();

  [[nodiscard]] bool is_in_instruction() const { return instructions_ != 0; }
  // Makes a result the link, or the marker of a note, that it is.
  void apply_to(Look& look) const;

 private:
  struct Field {
    Span span;
    std::string instruction = {};
    bool is_in_result = false;
    std::uint32_t link = 0;
    std::uint32_t note_ref = 0;
  };

  void begin(Span span);
  void start_result();
  void write_form_value(Element form, const Look& look);

  Flow& flow_;
  std::vector<Field> open_;
  std::size_t instructions_ = 0;
};

}  // namespace verbatim::office::docx
