// The end of a URL that makes a browser open a page at a quote.
#pragma once

#include <string>
#include <vector>

#include "citation/primary_text.hpp"
#include "document/reading.hpp"

namespace verbatim {

// A browser searches the words as they are written, with no "^" and no list numbers. What canonical
// text leaves out may be shown or hidden, so a link avoids it.
class TextFragments {
 public:
  explicit TextFragments(Reading& reading);

  // ":~:text=...", or nothing if a browser shows no text there.
  std::string directive(Slice slice);

 private:
  bool is_first(Slice slice, std::size_t from);
  // A term that a browser sees nothing in would make it give up.
  bool can_find(Slice term) { return !compared_.front().is_ignored(term); }

  Reading& reading_;
  std::string_view text_;  // As a browser has it.
  // By Unicode's rules, and by those of the page's language, which is likely to be its reader's.
  std::vector<PrimaryText> compared_;
};

}  // namespace verbatim
