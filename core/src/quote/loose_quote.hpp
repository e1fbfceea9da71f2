// A quote as a person or a language model writes it, taken apart for the level `loose`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace verbatim {

// A stretch of a quote that has no ellipsis. It starts and ends with words.
struct Excerpt {
  enum class Role {
    words,  // They must be in the text.
    mark,   // It may be Markdown, or the text may have it too.
    bar,    // The same, but Markdown only where the text has the edge of a cell.
  };
  struct Piece {
    std::string text;
    Role role;
  };

  std::vector<Piece> pieces;
};

struct LooseQuote {
  std::vector<Excerpt> excerpts;  // An ellipsis stands between each two. May be empty.
  bool starts_with_ellipsis = false;

  // Its words without the marks, and with " ... " for an ellipsis.
  [[nodiscard]] std::string words() const;
};

enum class Dots { are_text, are_ellipses };

LooseQuote read_loosely(std::string_view quote, Dots dots);

}  // namespace verbatim
