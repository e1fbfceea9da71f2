// A file as it is to be read: its pages as they are laid out, and the bytes behind each letter.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "layout/document.hpp"
#include "pages/warnings.hpp"

namespace verbatim::pages {

// What one glyph stands for, and its bytes in its word's part.
struct Letter {
  std::uint32_t offset;
  std::uint16_t length;
  std::uint8_t text_size;
};

struct WordBytes {
  std::uint32_t part = 0;
  std::uint32_t first_letter = 0;  // In the page's letters.
  std::uint32_t letter_count = 0;
  bool is_recognized = false;
  std::int8_t confidence = -1;  // In percent, if OCR has said.
};

struct PageBytes {
  std::uint64_t start = 0;       // Where it is stored.
  std::vector<WordBytes> words;  // One for each word of the page.
  std::vector<Letter> letters;
  // Where each word is shown, if the page has been straightened or scaled for layout.
  std::vector<layout::Rect> boxes;
  int turn = 0;  // Of the page as it is shown against that, in degrees clockwise.
};

// What a page has for OCR. The members are as in the answer to `scans`: see plugin.h.
struct Scan {
  enum class Kind : std::uint8_t { none, page, file, icon, regions };

  std::uint32_t page = 0;
  Kind kind = Kind::none;
  plugin::Span stored = {};
  float width = 0;
  float height = 0;
  std::uint64_t pixels = 0;
  std::uint32_t side = 0;
  std::vector<layout::Rect> regions = {};
  bool has_picture = true;  // Even one that needs no OCR.
  bool is_cut_short = false;
};

struct Document {
  layout::Document laid_out;
  std::vector<PageBytes> bytes;  // One for each page.
  std::vector<Scan> scans;       // The same.
  Warnings warnings;
  std::optional<plugin::Decline> decline;  // If it has no text.
};

}  // namespace verbatim::pages
