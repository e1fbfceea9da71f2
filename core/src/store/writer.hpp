#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <future>
#include <vector>
#include <verbatim/batch.hpp>

#include "store/database.hpp"

namespace verbatim {

// Commits changes in groups, so that many share one sync, and reports each only once it is durable.
// The store is locked only while a group is written, which gives other processes their turn.
class Writer {
 public:
  struct Change {
    std::uint64_t bytes = 0;  // The memory that it holds while it waits.
    std::function<void(Database&)> apply = {};
    std::function<void()> report = {};
  };

  // Unless `jobs` is 1, a group is written on a thread of its own while the next one gathers.
  Writer(Database& database, unsigned jobs);

  // What a task of run_in_order returns to add a change. A large one waits here for its turn, so
  // that its thread does not pile up more of them.
  [[nodiscard]] Finish finish_with(Change change, const WaitForTurn& wait_for_turn);

  // Both throw what the writing or reporting of an earlier change threw.
  void add(Change change);
  // Returns once every change is reported. Those that wait when the writer goes are dropped.
  void flush();

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] bool is_due() const;
  void start_commit();

  Database& database_;
  bool overlaps_;
  std::vector<Change> waiting_;
  std::uint64_t waiting_bytes_ = 0;
  Clock::time_point began_ = Clock::now();
  Clock::time_point last_commit_ = began_;
  std::future<void> commit_;
};

}  // namespace verbatim
