// A text with the differences taken out that do not count when a quote is compared with it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/slice.hpp"

namespace verbatim {

// How closely a quote matches. `exact` sets white space aside; `folded` also case, and the shapes
// of quote marks, dashes and the ellipsis; `loose` also how the quote was written down;
// `fuzzy` is folded, with errors.
enum class MatchLevel { exact, folded, loose, fuzzy };

std::string_view name_of(MatchLevel match);

class NormalizedText {
 public:
  NormalizedText(std::string_view canonical, MatchLevel match);

  [[nodiscard]] std::string_view text() const { return text_; }

  // These widen a slice that ends inside what one character or one stretch of space has become.
  [[nodiscard]] Slice to_canonical(Slice slice) const;
  [[nodiscard]] Slice from_canonical(Slice slice) const;

 private:
  // A place where the two texts differ in length.
  struct Change {
    Slice canonical;
    Slice own;
  };

  // Returns the position after it.
  std::size_t add_character(std::string_view canonical, std::size_t at, MatchLevel match);
  void note_change(Slice canonical, std::size_t own_start);

  [[nodiscard]] Slice convert(Slice slice, Slice Change::*from, Slice Change::*to) const;

  std::string text_;
  std::vector<Change> changes_;
};

// What to look for in a NormalizedText, given any valid UTF-8. It has no space at its ends.
std::string normalized(std::string_view text, MatchLevel match);

}  // namespace verbatim
