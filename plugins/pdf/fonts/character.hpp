#pragma once

#include <string>
#include <string_view>

namespace verbatim::pdf {

// What a glyph stands for, with all that layout asks of it worked out once.
struct Character {
  static constexpr std::size_t longest_text = 255;

  Character() = default;
  // Ligatures and presentation forms are spelled out, and control characters dropped.
  explicit Character(std::u32string_view written);

  std::string text;     // UTF-8. Empty for a glyph that adds nothing, such as part of a cluster.
  char32_t first = 0;   // Of `text`.
  char32_t accent = 0;  // If it is an accent that stands alone, the combining form of that.
  float width = 0;      // How far it moves the pen, in units of the font's size.
  bool is_space = false;
  bool is_letter = false;
  bool is_combining = false;
  bool is_right_to_left = false;
  bool is_unspaced = false;
};

}  // namespace verbatim::pdf
