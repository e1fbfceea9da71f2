// How far the text around a place is from the context that a citation remembers.
#pragma once

#include <cstddef>
#include <string_view>

#include "text/slice.hpp"

namespace verbatim {

// Text that was inserted in one piece, such as a paragraph, costs this many edits, if it is no
// longer than the reach in bytes.
constexpr std::size_t insertion_cost = 1;
constexpr std::size_t insertion_reach = 4096;
// The bytes of context on each side that are compared letter by letter.
constexpr std::size_t near_context = 32;

// The edits that it takes to explain one side, within those bytes and beyond them.
struct SideCost {
  std::size_t near;
  std::size_t far;
};

struct ContextCost {
  SideCost prefix;
  SideCost suffix;

  [[nodiscard]] std::size_t total() const {
    return prefix.near + prefix.far + suffix.near + suffix.far;
  }
};

// White space next to the slice does not count.
ContextCost context_cost(std::string_view prefix, std::string_view suffix, std::string_view text,
                         Slice slice);

// Whether `gap`, which follows `lead` and is followed by what once did, may be an insertion. If it
// ends as `lead` does, then it is rather the way to another copy of the passage.
bool looks_inserted(std::string_view lead, std::string_view gap);

}  // namespace verbatim
