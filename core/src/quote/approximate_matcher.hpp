// Finds a quote with errors: code points that are inserted, deleted or replaced.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>
#include <verbatim/error.hpp>

#include "text/slice.hpp"

namespace verbatim {

struct ApproximateMatch {
  Slice slice;
  std::uint64_t errors = 0;
};

// All the searches of one object share a fixed allowance of work. One that would exceed it finds
// nothing, and gave_up() says so.
class ApproximateMatcher {
 public:
  enum class Take { best, all };

  // `quote` is not empty, and outlives the object. At least one of its characters has to match.
  ApproximateMatcher(std::string_view quote, std::uint64_t max_errors);

  // Matches that do not overlap, in order: all, or those with the fewest errors nearby.
  std::vector<ApproximateMatch> find_in(std::string_view text, Take take);
  // The matches with the fewest errors that start, or end, at a position.
  std::vector<ApproximateMatch> starting_at(std::string_view text, std::size_t start);
  std::vector<ApproximateMatch> ending_at(std::string_view text, std::size_t end);

  // The errors of a match that is all of `text`, however many.
  [[nodiscard]] std::size_t errors_in(std::string_view text) const;

  [[nodiscard]] bool gave_up() const { return gave_up_; }
  // The decline for a search that gave up.
  static Error too_much_work();

 private:
  // edlib compares bytes, so each code point of the quote gets one, and all others share zero.
  [[nodiscard]] std::string symbols_of(std::string_view text) const;
  [[nodiscard]] std::uint64_t cost_of_scanning(std::size_t length) const;
  [[nodiscard]] std::vector<Slice> windows_in(std::string_view text) const;
  bool spend(std::uint64_t work);
  void find_in_window(std::string_view text, Slice window, Take take,
                      std::vector<ApproximateMatch>& found);
  // Its slices count symbols, from 0. The one whose length is nearest to the quote's comes first.
  std::vector<ApproximateMatch> align_start(std::string_view quote, std::string_view symbols);
  // Makes up for symbols that several code points share. False if there are too many errors now.
  bool recount(std::string_view text, ApproximateMatch& match) const;

  std::string_view quote_;
  std::array<char, 128> ascii_symbols_{};
  std::unordered_map<char32_t, char> other_symbols_;
  bool shares_symbols_ = false;
  std::string symbols_;
  std::string reversed_;
  std::uint64_t max_errors_;
  std::uint64_t work_left_;
  bool gave_up_ = false;
};

inline std::string reversed(std::string_view text) { return {text.rbegin(), text.rend()}; }

// The fewest bytes to change so that `text` starts with `start`.
std::size_t distance_to_start(std::string_view start, std::string_view text);

}  // namespace verbatim
