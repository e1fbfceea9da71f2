// Tells words from what Tesseract makes of a photograph, a stain, or a page that is upside down.
#pragma once

#include <optional>
#include <span>

#include "pages/transcript.hpp"

namespace verbatim::recognizer {

// Counts letters and digits.
struct Legibility {
  // Of all words, or of those whose middles lie in a box.
  explicit Legibility(std::span<const pages::RecognizedLine> lines,
                      const std::optional<pages::Rect>& within = {});

  // Whether there is no need to try the page another way up.
  [[nodiscard]] bool is_good() const;
  // Whether there is text at all.
  [[nodiscard]] bool has_words() const;

  int all = 0;
  int sure = 0;  // In words that are long enough to tell, and that Tesseract is confident of.
};

// Moves the lines that are noise to `illegible`. A doubted word among others
// stays, since the rest could mean the opposite without it.
void drop_noise(pages::Transcript& transcript);

// A typewriter's point stands so far from its digits that "48.00" is read as "48 .00".
void join_decimals(std::vector<pages::RecognizedLine>& lines);

}  // namespace verbatim::recognizer
