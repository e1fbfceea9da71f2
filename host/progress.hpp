#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <verbatim/engine.hpp>

namespace verbatim::cli {

// A line of progress on standard error, if that is a terminal. It is gone when this is.
class Progress {
 public:
  // `count_one` finds one more source that is to come, or says that there are no more. It runs on
  // a thread of its own; until it is through, and without it, there are figures and no bar.
  explicit Progress(std::function<bool()> count_one = {});
  // One that shows nothing but OCR.
  struct OfPages {};
  explicit Progress(OfPages /*unused*/) : shows_sources_(false) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(std::uint64_t bytes);
  // For OcrOptions::progress. While pages wait, the line counts those, and gives the time left.
  [[nodiscard]] std::function<void(OcrProgress)> of_ocr();
  // Takes the line away for as long as the result lives, so that something else can be printed.
  [[nodiscard]] std::unique_lock<std::mutex> hide();

 private:
  void show(const std::function<bool()>& count_one);
  void erase();
  [[nodiscard]] std::string line_of_sources(std::uint64_t total) const;
  [[nodiscard]] std::string line_of_pages() const;

  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  std::condition_variable ending_;
  bool has_ended_ = false;
  bool is_drawn_ = false;
  std::uint64_t count_ = 0;
  std::uint64_t bytes_ = 0;
  bool shows_sources_ = true;
  OcrProgress pages_;  // Since the last time that none waited.
  std::chrono::steady_clock::time_point pages_began_;
  std::chrono::steady_clock::time_point last_page_;
  std::thread thread_;
};

// "312 B", "4.2 MB".
std::string in_units(std::uint64_t bytes);

}  // namespace verbatim::cli
