// The end of a URL that makes a browser open a page at a quote.
#pragma once

#include <string>

#include "document/reading.hpp"
#include "quote/normalized_text.hpp"

namespace verbatim {

// A browser searches the words as they are written, with no "^" and no list numbers. What canonical
// text leaves out may be shown or hidden, so a link avoids it.
class TextFragments {
 public:
  explicit TextFragments(Reading& reading);

  // ":~:text=...", or nothing if a browser shows no text there.
  std::string directive(Slice slice);

 private:
  [[nodiscard]] bool is_first(Slice slice, std::size_t from) const;

  Reading& reading_;
  std::string_view text_;  // As a browser has it.
  NormalizedText folded_;
};

}  // namespace verbatim
