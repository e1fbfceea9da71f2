// From elements to the marks of canonical text.
#pragma once

#include <string_view>
#include <vector>

#include "markup/open_elements.hpp"
#include "markup/references.hpp"
#include "markup/tokenizer.hpp"

namespace verbatim::markup {

class TextRules {
 public:
  explicit TextRules(plugin::Runs& runs) : runs_(runs) {}

  void open(TextEffect effect) {
    if (effect != TextEffect::none) apply(effect, Edge::start);
  }
  void close(TextEffect effect) {
    if (effect != TextEffect::none) apply(effect, Edge::end);
  }
  void stray_end_tag(Tag tag);

  // Whether text here is inside active content, or something else that is not read.
  [[nodiscard]] bool is_hidden() const { return hidden_ != 0; }

 private:
  enum class Edge { start, end };
  enum class Row : char { none, empty, has_cells };

  void apply(TextEffect effect, Edge edge);
  void apply_to_table(TextEffect effect, Edge edge);

  plugin::Runs& runs_;
  std::size_t hidden_ = 0;
  std::vector<Row> tables_;  // For each open table, its current row.
};

// Gives a text, CDATA or raw token to `runs`, which has verbatim(Span) and replacement(Span, text).
template <class Runs>
[[gnu::always_inline]] inline void push_text(Runs& runs, std::string_view html,
                                             const Token& token) {
  if (token.has_ampersand) {
    push_with_references(runs, html, token.inner, [](std::string_view text, std::size_t at) {
      return read_reference(text, at);
    });
  } else if (length(token.inner) != 0) {
    runs.verbatim(token.inner);
  }
}

}  // namespace verbatim::markup
