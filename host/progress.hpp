#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace verbatim::cli {

// A line of progress on standard error, if that is a terminal. It is gone when this is.
class Progress {
 public:
  // `count_one` finds one more source that is to come, or says that there are no more. It runs on
  // a thread of its own; until it is through, and without it, there are figures and no bar.
  explicit Progress(std::function<bool()> count_one = {});
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(std::uint64_t bytes);
  // Takes the line away for as long as the result lives, so that something else can be printed.
  [[nodiscard]] std::unique_lock<std::mutex> hide();

 private:
  void show(const std::function<bool()>& count_one);
  void draw(std::uint64_t total);

  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  std::condition_variable ending_;
  bool has_ended_ = false;
  bool is_drawn_ = false;
  std::uint64_t count_ = 0;
  std::uint64_t bytes_ = 0;
  std::thread thread_;
};

// "312 B", "4.2 MB".
std::string in_units(std::uint64_t bytes);

}  // namespace verbatim::cli
