// Whether a part of an equation needs brackets, once the equation is written on one line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace verbatim::office::ooxml {

// Sums up what can be seen of one part.
class Term {
 public:
  // What a structure is like from outside.
  enum class Form : std::uint8_t { closed, subscripted, raised, open };
  // What the term is to the structure that holds it.
  enum class Role : std::uint8_t { operand, script, base };

  void add_text(std::string_view text);
  void add_structure(Form form);
  void add(const Term& other);

  [[nodiscard]] bool is_empty() const { return text_.empty() && structures_ == 0; }
  [[nodiscard]] bool needs_brackets(Role role) const;

 private:
  std::string text_;  // Outside its structures. Only the start of a long one is kept.
  std::size_t structures_ = 0;
  Form last_ = Form::closed;  // Of what it ends with. Text is closed.
};

}  // namespace verbatim::office::ooxml
