// Weighs the places where a cited quote may be now, and keeps the best.
#pragma once

#include <optional>
#include <vector>

#include "cite/sought.hpp"

namespace verbatim {

// A place, and what it takes to explain it as the cited one.
struct Weighed {
  Slice slice;  // Canonical.
  Match match = Match::fuzzy;
  std::uint64_t errors = 0;
  std::uint64_t quote_cost = 0;
  std::uint64_t context_cost = 0;
  std::uint64_t distance = 0;  // From the old place.
  bool has_support = false;    // The context on one side or the other is much as it was.

  [[nodiscard]] bool is_intact() const { return match != Match::fuzzy; }
  [[nodiscard]] std::uint64_t cost() const;
};

// What each edit of the quote costs. One of the context costs the same, or half if it is only of
// case or spacing.
constexpr std::uint64_t edit_cost = 2;
// A quote with fewer characters resembles too much to be known on its own evidence.
constexpr std::uint64_t distinctive_length = 20;

// A place by its context alone, whatever stands there.
Weighed weigh_context(const Sought& sought, Slice canonical);

class Scales {
 public:
  Scales(const Sought& sought, std::optional<std::uint64_t> max_errors)
      : sought_(sought), max_errors_(max_errors) {}

  // `edits` is what its errors count for. `if_intact` is the match, if that is known to be loose.
  void weigh(NearMatch found, std::uint64_t edits, std::optional<Match> if_intact = {});
  // From now on, a place needs its context to speak for it if the words stand intact at another.
  void close_intact() { has_intact_ = best_ && best_->is_intact(); }

  [[nodiscard]] bool has_intact() const { return has_intact_; }
  [[nodiscard]] const std::optional<Weighed>& best() const { return best_; }
  [[nodiscard]] const std::vector<Weighed>& all() const { return all_; }

 private:
  [[nodiscard]] Match match_at(Slice canonical) const;

  const Sought& sought_;
  std::optional<std::uint64_t> max_errors_;
  bool has_intact_ = false;
  std::vector<Weighed> all_;
  std::optional<Weighed> best_;
};

}  // namespace verbatim
