// The member `tables` of `Thresholds`. Lengths are in sizes of the type at hand, unless a comment
// says otherwise.
#pragma once

#include <cstddef>

namespace verbatim::layout {

struct TableThresholds {
  // Limits, which also bound the work.
  std::size_t most_rules = 1000;   // In each direction. More are a drawing.
  std::size_t most_columns = 100;  // More are given as lines.
  std::size_t most_gutters = 4;    // How often a part of a page is cut into columns again.

  // Rules.
  float slack = 3;         // Points by which rules may miss each other.
  float shade_inset = 12;  // Points. A fill this close inside another shades a line of a cell.
  float full_rule = 0.7F;  // The share of a table's width that a rule across it has.
  std::size_t least_dashes = 8;  // In a rule that is typed.
  std::size_t least_dots = 4;    // In a leader.

  // Phrases.
  float same_baseline = 0.42F;  // An exponent is raised less, and a centred cell is shifted more.
  float widest_space = 0.36F;   // Between the words of text that is not justified.
  float cell_gap = 0.8F;        // A wider gap parts two phrases.
  float typed_cell_gap = 1;     // The same in monospaced type, where it takes two spaces.
  float alignment = 0.15F;      // By how much the edges of aligned cells may differ.
  float head_alignment = 0.5F;  // And those of a header and its column.
  float larger_type = 1.15F;    // Type this many times as large is a title's.

  // Columns of prose, which are cut apart before tables are looked for.
  std::size_t least_prose_lines = 4;
  float least_prose_width = 11;
  float full_line = 0.8F;  // The share of its column's width that a wrapped line has.

  // Steps from one baseline to the next.
  float overlapping_step = 0.8F;  // Less, and cells are centred beside each other.
  float tightest_step = 1.05F;    // Between the lines of a cell. A smaller one is an exponent's.
  float wrapping_step = 1.6F;     // More, and a line does not go on from the one above.
  float row_padding = 0.2F;       // What a step between rows has more than one within a cell.
  float estimated_row_padding = 0.3F;  // The same if sizes were judged from a picture.
  float near_step = 2.2F;              // To a header or a total outside the rules.
  float widest_step = 3.2F;            // Within a table that has no frame.
  float widest_ruled_step = 4.5F;      // The same across a rule.

  // Counts of lines and words.
  std::size_t most_head_lines = 10;
  std::size_t most_label_lines = 4;  // Of labels between two rows of cells.
  std::size_t most_cell_lines = 30;  // A frame with more in one cell arranges the page.
  std::size_t least_open_rows = 3;   // Of a table without rules.
  std::size_t most_head_words = 8;   // In a line of its header.

  // Shares of a grid.
  float least_ruled_fill = 0.25F;        // Of its places that have text. A chart has fewer.
  float least_open_fill = 0.45F;         // The same without a frame.
  float dense_fill = 0.75F;              // The same where little else speaks for a table.
  float least_long_rules = 0.75F;        // Of the rules of a lattice that run half its way or more.
  float least_long_level_rules = 0.45F;  // Of the level ones in any other frame.
  float least_typed = 0.75F;             // Of the phrases of a listing that are monospaced.
  float least_aligned = 0.75F;           // Of cells without rules that line up in their column.
  float most_struck = 0.2F;              // Of phrases that a rule runs through.
  float most_pictured = 0.1F;  // Of its area that pictures cover, unless text covers the next.
  float least_inked = 0.12F;   // Of its area.
  float most_irregular =
      0.15F;  // Of phrases without rules that span, or that are set off the line.

  // Shares of a page.
  float least_background = 0.7F;  // A picture this large is a scan, or lies behind a slide.
  float page_margin = 0.15F;      // Where a running head or foot may stand.
};

}  // namespace verbatim::layout
