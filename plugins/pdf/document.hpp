// A file as it is to be read: its pages, their lines in order, and the bytes behind each letter.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdf/content/drawing.hpp"
#include "pdf/element.hpp"
#include "pdf/warnings.hpp"

namespace verbatim::pdf {

// What one glyph stands for, and its bytes in its word's part.
struct Letter {
  std::uint32_t offset;
  std::uint16_t length;
  std::uint8_t text_size;
};

enum class Position : std::uint8_t { level, raised, lowered };

struct Word {
  Rect box;  // On the page as it is shown.
  std::uint32_t part = 0;
  std::uint32_t first_letter = 0;  // These four count in the page's letters and text.
  std::uint32_t letter_count = 0;
  std::uint32_t text_start = 0;
  std::uint32_t text_size = 0;
  std::uint16_t link = 0;  // From 1, in the page's links.
  Position position = Position::level;
  bool is_joined = false;  // No space stands before it, as none does before an exponent.
};

// What stands between a line and the one before it.
enum class Break : std::uint8_t { paragraph, line, space, none };

// Words on one baseline, with no wide gap between them.
struct Line {
  Rect box;  // In the frame of its angle.
  float baseline = 0;
  Style style;  // That of most of its letters.
  std::uint32_t element = 0;
  std::uint32_t first_word = 0;
  std::uint32_t word_count = 0;
  std::uint16_t heading_level = 0;  // If it starts a heading that no tag names.
  Break before = Break::paragraph;
  bool is_right_to_left = false;
  bool is_furniture = false;  // A running head, a footer or a page number.
  bool drops_hyphen = false;
};

struct Page {
  [[nodiscard]] std::span<const Word> words_of(const Line& line) const {
    return std::span(words).subspan(line.first_word, line.word_count);
  }
  [[nodiscard]] std::string_view text_of(const Word& word) const {
    return std::string_view(text).substr(word.text_start, word.text_size);
  }
  // Without its spaces.
  [[nodiscard]] std::string_view text_of(const Line& line) const {
    const Word& last = words_of(line).back();
    const std::uint32_t first = words[line.first_word].text_start;
    return std::string_view(text).substr(first, last.text_start + last.text_size - first);
  }

  std::string label;
  std::uint64_t start = 0;  // Where its object is stored.
  float width = 0;
  float height = 0;
  std::vector<Line> lines;  // None is empty.
  std::vector<Word> words;
  std::vector<Letter> letters;
  std::string text;
  std::vector<std::string> links;
};

struct Document {
  // The size in which most of its letters are set.
  [[nodiscard]] float body_size() const;

  std::vector<Page> pages;
  std::vector<Element> elements = std::vector<Element>(1);
  Warnings warnings;
};

}  // namespace verbatim::pdf
