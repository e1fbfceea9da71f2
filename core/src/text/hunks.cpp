#include "text/hunks.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>

namespace verbatim {
namespace {

using Strings = std::span<const std::string_view>;

struct Pair {
  std::size_t first;
  std::size_t second;
};

// The most pairs that ascend on the second side too.
std::vector<Pair> longest_chain(const std::vector<Pair>& pairs) {
  std::vector<std::size_t> ends;  // Of the best chain of each length.
  std::vector<std::size_t> before(pairs.size());
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const auto place = std::ranges::lower_bound(ends, pairs[index].second, {},
                                                [&](std::size_t end) { return pairs[end].second; });
    before[index] = place == ends.begin() ? 0 : place[-1];
    (place == ends.end() ? ends.emplace_back() : *place) = index;
  }
  std::vector<Pair> chain(ends.size());
  for (std::size_t left = chain.size(), at = ends.empty() ? 0 : ends.back(); left > 0;
       at = before[at]) {
    chain[--left] = pairs[at];
  }
  return chain;
}

class Comparison {
 public:
  Comparison(Strings first, Strings second) : first_(first), second_(second) {}

  std::vector<Hunk> run() && {
    constexpr std::size_t most_cells = std::size_t{1} << 22U;
    constexpr int most_cuts = 16;
    std::vector<std::pair<Hunk, int>> waiting{
        {{{0, first_.size()}, {0, second_.size()}}, 0}};  // The next is last.
    while (!waiting.empty()) {
      const Hunk part = trimmed(waiting.back().first);
      const int cuts = waiting.back().second;
      waiting.pop_back();
      const std::size_t cells = part.first.size() * part.second.size();
      if (cells > 0 && cells <= most_cells) {
        compare_all(part);
      } else if (const auto chain = cells > 0 && cuts < most_cuts ? longest_chain(anchors_in(part))
                                                                  : std::vector<Pair>();
                 chain.empty()) {
        add(part);
      } else {
        Pair end{part.first.end, part.second.end};
        for (auto anchor = chain.rbegin(); anchor != chain.rend(); end = *anchor++) {
          waiting.emplace_back(
              Hunk{{anchor->first + 1, end.first}, {anchor->second + 1, end.second}}, cuts + 1);
        }
        waiting.emplace_back(Hunk{{part.first.start, end.first}, {part.second.start, end.second}},
                             cuts + 1);
      }
    }
    return std::move(hunks_);
  }

 private:
  [[nodiscard]] Hunk trimmed(Hunk part) const {
    auto& [one, other] = part;
    while (one.size() > 0 && other.size() > 0 && first_[one.start] == second_[other.start]) {
      ++one.start;
      ++other.start;
    }
    while (one.size() > 0 && other.size() > 0 && first_[one.end - 1] == second_[other.end - 1]) {
      --one.end;
      --other.end;
    }
    return part;
  }

  // The elements that each side has once. If there are none, the nth of one is paired with its nth.
  [[nodiscard]] std::vector<Pair> anchors_in(Hunk part) const {
    struct Places {
      std::vector<std::size_t> in_second;
      std::size_t in_first = 0;
      std::size_t used = 0;
    };
    std::unordered_map<std::string_view, Places> places;
    for (std::size_t at = part.second.start; at < part.second.end; ++at)
      places[second_[at]].in_second.push_back(at);
    for (std::size_t at = part.first.start; at < part.first.end; ++at)
      ++places[first_[at]].in_first;
    std::vector<Pair> unique;
    std::vector<Pair> repeated;
    for (std::size_t at = part.first.start; at < part.first.end; ++at) {
      Places& own = places[first_[at]];
      if (own.used == own.in_second.size()) continue;
      (own.in_first == 1 && own.in_second.size() == 1 ? unique : repeated)
          .push_back({at, own.in_second[own.used++]});
    }
    return unique.empty() ? repeated : unique;
  }

  void compare_all(Hunk part) {
    const Strings one = first_.subspan(part.first.start, part.first.size());
    const Strings other = second_.subspan(part.second.start, part.second.size());
    const std::size_t width = other.size() + 1;
    std::vector<std::uint16_t> common((one.size() + 1) * width);
    const auto cell = [&](std::size_t i, std::size_t j) -> auto& { return common[i * width + j]; };
    for (std::size_t i = one.size(); i-- > 0;) {
      for (std::size_t j = other.size(); j-- > 0;) {
        cell(i, j) =
            one[i] == other[j] ? cell(i + 1, j + 1) + 1 : std::max(cell(i + 1, j), cell(i, j + 1));
      }
    }
    for (std::size_t i = 0, j = 0; i < one.size() || j < other.size();) {
      const Pair from{part.first.start + i, part.second.start + j};
      const bool has_both = i < one.size() && j < other.size();
      if (has_both && one[i] == other[j]) {
        ++i;
        ++j;
        continue;
      }
      ++((has_both ? cell(i + 1, j) >= cell(i, j + 1) : i < one.size()) ? i : j);
      add({{from.first, part.first.start + i}, {from.second, part.second.start + j}});
    }
  }

  void add(Hunk hunk) {
    if (hunk.first.size() + hunk.second.size() == 0) return;
    if (hunks_.empty() || hunks_.back().first.end != hunk.first.start ||
        hunks_.back().second.end != hunk.second.start) {
      return hunks_.push_back(hunk);
    }
    hunks_.back().first.end = hunk.first.end;
    hunks_.back().second.end = hunk.second.end;
  }

  Strings first_;
  Strings second_;
  std::vector<Hunk> hunks_;
};

}  // namespace

std::vector<Hunk> hunks_between(Strings first, Strings second) {
  return Comparison(first, second).run();
}

}  // namespace verbatim
