#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "markdown/inline/inlines.hpp"

namespace verbatim::markdown {

// The runs of '*', '_' and '~' that may yet open or close emphasis or strikethrough.
class Delimiters {
 public:
  // Takes a run, unless what stands around it makes it plain text.
  bool add(std::string_view text, Span run);

  // Pairs the runs from number `first` on, adds what they make to `inlines`, and forgets them.
  void resolve(std::size_t first, std::vector<Inline>& inlines);

  [[nodiscard]] std::size_t size() const { return runs_.size(); }
  [[nodiscard]] char last_mark() const { return runs_.empty() ? '\0' : runs_.back().mark; }

 private:
  struct Run {
    Span unused;
    char mark;
    std::uint8_t remainder;  // Of its whole length, by three.
    bool can_open;
    bool can_close;

    [[nodiscard]] bool closes(const Run& opener) const;
    // Closers of one kind close the same openers.
    [[nodiscard]] std::size_t kind() const;
  };

  static Inline pair(Run& opener, Run& closer);

  std::vector<Run> runs_;
};

}  // namespace verbatim::markdown
