#include "markup/text_rules.hpp"

namespace verbatim::markup {

using plugin::Mark;

void TextRules::apply(TextEffect effect, Edge edge) {
  const bool starts = edge == Edge::start;
  if (effect == TextEffect::hidden) hidden_ = starts ? hidden_ + 1 : hidden_ - 1;
  if (is_hidden()) return;
  switch (effect) {
    case TextEffect::none:
    case TextEffect::hidden:
      return;
    case TextEffect::space:
      return runs_.mark(Mark::space);
    case TextEffect::line:
      return runs_.mark(Mark::line);
    case TextEffect::paragraph:
      return runs_.mark(Mark::paragraph);
    case TextEffect::hard_line:
      if (starts) runs_.mark(Mark::hard_line);
      return;
    case TextEffect::preformatted:
      return runs_.mark(starts ? Mark::preformatted_start : Mark::preformatted_end);
    case TextEffect::table:
      starts ? tables_.push_back(Row::none) : tables_.pop_back();
      return runs_.mark(Mark::table_edge);
    case TextEffect::row_group:
    case TextEffect::row:
    case TextEffect::cell:
      if (!tables_.empty()) apply_to_table(effect, edge);
      return;
  }
}

void TextRules::apply_to_table(TextEffect effect, Edge edge) {
  Row& row = tables_.back();
  if (effect == TextEffect::cell) {
    if (edge == Edge::end) return;
    if (row != Row::empty) runs_.mark(row == Row::none ? Mark::row : Mark::cell);
    row = Row::has_cells;
  } else if (effect == TextEffect::row && edge == Edge::start) {
    runs_.mark(Mark::row);
    row = Row::empty;
  } else {
    if (row != Row::none) runs_.mark(Mark::line);
    row = Row::none;
  }
}

void TextRules::stray_end_tag(Tag tag) {
  if (tag == "p"_tag) apply(TextEffect::paragraph, Edge::end);
  if (tag == "br"_tag) apply(TextEffect::hard_line, Edge::start);
  if (tag == "tr"_tag) apply(TextEffect::row, Edge::end);
}

}  // namespace verbatim::markup
