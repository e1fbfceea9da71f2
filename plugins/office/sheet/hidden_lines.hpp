// The rows, or the columns, that a sheet hides. They are kept as runs, so a million cost nothing.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace verbatim::office {

class HiddenLines {
 public:
  // Lines come in ascending order. Those that do not are passed over.
  void add(std::int64_t first, std::int64_t count) {
    const Run last = runs_.empty() ? Run{} : runs_.back();
    const std::int64_t start = std::max(first, last.end);
    const std::int64_t end = first + count;
    if (end <= start) return;
    if (!runs_.empty() && start == last.end) {
      runs_.back().end = end;
    } else {
      runs_.push_back({start, end, last.before + last.end - last.start});
    }
  }

  [[nodiscard]] bool empty() const { return runs_.empty(); }
  [[nodiscard]] bool hides(std::int64_t first, std::int64_t count = 1) const {
    return !empty() && count_before(first + count) - count_before(first) == count;
  }

  // How many of the lines before this one are hidden.
  [[nodiscard]] std::int64_t count_before(std::int64_t line) const {
    const Run run = last_run([&](const Run& one) { return one.start < line; });
    return run.before + std::min(line, run.end) - run.start;
  }

  // The line that has `count` hidden lines before it and is hidden, and the same for shown ones.
  [[nodiscard]] std::int64_t hidden_line(std::int64_t count) const {
    const Run run = last_run([&](const Run& one) { return one.before <= count; });
    return run.start + count - run.before;
  }
  [[nodiscard]] std::int64_t shown_line(std::int64_t count) const {
    const Run run = last_run([&](const Run& one) { return one.start - one.before <= count; });
    return count + run.before + run.end - run.start;
  }

 private:
  struct Run {
    std::int64_t start = 0;
    std::int64_t end = 0;
    std::int64_t before = 0;  // How many lines the runs before it have.
  };

  // The last of the leading runs for which it holds, or an empty one.
  template <class Predicate>
  [[nodiscard]] Run last_run(Predicate holds) const {
    const auto after = std::ranges::partition_point(runs_, holds);
    return after == runs_.begin() ? Run{} : after[-1];
  }

  std::vector<Run> runs_;
};

}  // namespace verbatim::office
