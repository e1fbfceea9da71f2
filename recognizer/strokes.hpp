// What the ink says besides its letters: where lines are ruled, and what is a bullet or bold.
#pragma once

#include "pages/transcript.hpp"
#include "pixels.hpp"

namespace verbatim::recognizer {

struct Ruling {
  Pixels marks;  // With a margin, to erase them by.
  std::vector<Rect> rules;
};

// Level and upright lines, which are thin and much longer than any stroke of a letter.
Ruling find_rules(const Pixels& ink, float line_height);

// The bounds of each set of rules that cross like those of a table.
std::vector<Rect> find_grids(const Ruling& ruling, float line_height);

// Whether there is a dark bar that is large enough to have a light word on it.
bool has_dark_bar(const Pixels& ink, float line_height);

// Tesseract's languages lack the bullet, and read it as a sign or a letter.
void mend_bullets(std::vector<pages::RecognizedLine>& lines, const Pixels& ink);

// Marks the lines whose strokes are much thicker than those of most.
void mark_bold(std::vector<pages::RecognizedLine>& lines, const Pixels& ink);

}  // namespace verbatim::recognizer
