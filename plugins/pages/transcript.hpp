// The words that OCR has found on one page, and the two forms in which programs write them.
//
// Boxes are upright, and count pixels from the top left of the picture as it is stored.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "layout/geometry.hpp"
#include "pages/document.hpp"

namespace verbatim::pages {

using layout::Rect;

struct RecognizedWord {
  Rect box;
  std::string text;                    // Not empty, and without white space.
  std::optional<int> confidence = {};  // In percent.
  bool is_bold = false;
  std::vector<Letter> letters = {};  // Where they stand in the hOCR that it was read from.
};

struct RecognizedLine {
  double angle = 0;  // Of the direction of writing, in degrees clockwise.
  std::vector<RecognizedWord> words = {};
};

struct Transcript {
  [[nodiscard]] std::size_t word_count() const;
  // The same page at another size.
  void scale_to(float new_width, float new_height);

  // Adds the words of some text, which share the box by their lengths. `letters` may be empty.
  void add_words(const RecognizedWord& text);

  std::string system;  // The program that made it, if it says.
  float width = 0;     // Both are 0 if it does not say.
  float height = 0;
  std::vector<RecognizedLine> lines = {};  // In the program's order of reading.
  std::vector<Rect> rules = {};
  std::vector<Rect> illegible = {};  // Lines that look like text, and could not be read.
  bool is_of_damaged_picture = false;
};

// Each gives a transcript for every page. They decline as "malformed" a word without a box.
std::vector<Transcript> read_hocr(std::string_view text);
std::vector<Transcript> read_alto(std::string_view text);

// hOCR 1.2, which is also well-formed XML. Equal transcripts give equal bytes.
std::string write_hocr(const Transcript& transcript);

// The number that some text starts with, after any spaces. It is taken off the text.
std::optional<float> take_number(std::string_view& text);

}  // namespace verbatim::pages
