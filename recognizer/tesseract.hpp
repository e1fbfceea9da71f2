// All calls of Tesseract. Boxes are those of the pixels that it was given.
#pragma once

#include <tesseract/baseapi.h>

#include <string>
#include <vector>

#include "pages/transcript.hpp"
#include "pixels.hpp"

namespace verbatim::recognizer {

// A line as Tesseract finds it, before it is read.
struct FoundLine {
  Rect box;
  bool starts_block = false;
  float widest_gap = 0;  // Between its words.
};

class Tesseract {
 public:
  // Throws a Failure that names the package of a language that is missing.
  explicit Tesseract(const std::string& languages);

  static std::string name() {
    return std::string("tesseract ") + tesseract::TessBaseAPI::Version();
  }

  // Cuts a page into columns, blocks and pictures.
  std::vector<FoundLine> segment(const Pixels& page);
  // The words of the blocks that `segment` has just found.
  std::vector<pages::RecognizedLine> read_segments();
  // The words of a page that is taken for one block, whose lines run right across it. With
  // `has_light_text`, each line that reads badly is tried again inverted.
  std::vector<pages::RecognizedLine> read_as_block(const Pixels& page, bool has_light_text);

 private:
  tesseract::TessBaseAPI api_;
};

}  // namespace verbatim::recognizer
