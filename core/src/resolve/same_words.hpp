// Whether a text says what a saved quote says, where the two were made by different rules.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "document/reading.hpp"
#include "resolve/markers.hpp"

namespace verbatim {

// Every character has to agree, but for these:
//
// - White space. It may not join or split a figure. It may join or split a word only where rules
//   decide, as between two links, and not where the source spells the word or the space.
// - A marker of the text, which the quote may lack or write otherwise: "^4" as "[4]". Another
//   number is never the same marker, and nothing in the quote is taken for one by its looks.
// - A "¶" that ends a line of the quote. It is the link to a heading, and says nothing.
// - A comma, semicolon or bar in the quote, where the text has the edge of a cell.
//
// All comparisons of one object share an allowance of work, after which they find nothing.
class WordComparison {
 public:
  // The quote is UTF-8, and not blank.
  WordComparison(Reading& reading, const Markers& markers, std::string_view quote);

  // The quote's place in the text, if it starts at this position.
  std::optional<Slice> match_at(std::size_t start);

 private:
  // The ends of what has been found to agree.
  struct State {
    std::size_t in_quote;
    std::size_t in_text;
    bool follows_break = false;  // The last step was over a marker or a separator.

    auto operator<=>(const State&) const = default;
  };

  // The white space that comes next on each side, which may be empty.
  struct Gaps {
    Slice in_quote;
    Slice in_text;
  };

  // Returns whether the next character agrees, and moves past it.
  bool advance(State& state);
  void branch(State state);
  void branch_at_marker(Gaps gaps, Slice marker);
  void branch_at_permalink(State state, Gaps gaps);
  void branch_at_cell(Gaps gaps);

  [[nodiscard]] bool are_alike(Gaps gaps, bool text_has_break) const;
  [[nodiscard]] bool is_decided_by_rules(Slice gap) const;

  Reading& reading_;
  std::string_view text_;
  const Markers& markers_;
  std::string quote_;
  std::uint64_t work_left_;
  std::vector<State> pending_;
  std::set<State> tried_;
};

}  // namespace verbatim
