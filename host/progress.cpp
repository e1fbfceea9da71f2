#include "progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "terminal.hpp"

namespace verbatim::cli {
namespace {

constexpr auto redraw_interval = std::chrono::milliseconds(100);
constexpr std::uint64_t bar_width = 24;
constexpr const char* erase_line = "\r\x1B[K";

// A line that wrapped could not be erased.
std::size_t room_in_line() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col - 1U : 79U;
}

std::string bar(std::uint64_t count, std::uint64_t total) {
  return fmt::format("[{:<{}}] {}/{}", std::string(bar_width * count / total, '='), bar_width,
                     count, total);
}

std::string in_words(std::chrono::duration<double> time) {
  const double seconds = std::max(time.count(), 1.0);
  if (seconds < 90) return fmt::format("{:.0f} s", seconds);
  if (seconds < 90 * 60) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

Progress::Progress(std::function<bool()> count_one) {
  if (is_terminal(STDERR_FILENO))
    thread_ = std::thread(&Progress::show, this, std::move(count_one));
}

Progress::~Progress() {
  {
    const auto hidden = hide();
    has_ended_ = true;
  }
  ending_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Progress::advance(std::uint64_t bytes) {
  const std::lock_guard lock(mutex_);
  ++count_;
  bytes_ += bytes;
}

std::function<void(OcrProgress)> Progress::of_ocr() {
  return [this](OcrProgress step) {
    const std::lock_guard lock(mutex_);
    last_page_ = std::chrono::steady_clock::now();
    if (pages_.read == pages_.found) {
      pages_ = {};
      pages_began_ = last_page_;
    }
    pages_.found += step.found;
    pages_.read += step.read;
    if (pages_.read == pages_.found) erase();  // The caller may print at once.
    if (!thread_.joinable() && is_terminal(STDERR_FILENO)) {
      thread_ = std::thread(&Progress::show, this, nullptr);
    }
  };
}

std::unique_lock<std::mutex> Progress::hide() {
  std::unique_lock lock(mutex_);
  erase();
  return lock;
}

void Progress::erase() {
  if (is_drawn_) std::fputs(erase_line, stderr);
  is_drawn_ = false;
}

void Progress::show(const std::function<bool()>& count_one) {
  std::uint64_t total = 0;
  bool is_counting = static_cast<bool>(count_one);
  while (true) {
    const auto due = std::chrono::steady_clock::now() + redraw_interval;
    while (is_counting && std::chrono::steady_clock::now() < due) {
      is_counting = count_one();
      total += is_counting ? 1 : 0;
    }
    std::unique_lock lock(mutex_);
    if (ending_.wait_until(lock, due, [this] { return has_ended_; })) return;
    std::string line = pages_.read < pages_.found ? line_of_pages() : "";
    if (line.empty() && shows_sources_) line = line_of_sources(is_counting ? 0 : total);
    if (line.empty()) continue;
    std::fputs((erase_line + line.substr(0, room_in_line())).c_str(), stderr);
    is_drawn_ = true;
  }
}

std::string Progress::line_of_pages() const {
  std::string line = "OCR " + bar(pages_.read, pages_.found) + " pages";
  if (pages_.read == 0) return line;
  const std::chrono::duration<double> so_far = last_page_ - pages_began_;
  const auto left = so_far / pages_.read * (pages_.found - pages_.read) -
                    (std::chrono::steady_clock::now() - last_page_);
  return line + ", about " + in_words(left) + " left";
}

std::string Progress::line_of_sources(std::uint64_t total) const {
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began_;
  std::string line = total > 0 ? bar(count_, std::max(total, count_)) : counted(count_, "source");
  line +=
      fmt::format("  {}  {}/s  {:.0f} s", in_units(bytes_),
                  in_units(static_cast<std::uint64_t>(static_cast<double>(bytes_) / time.count())),
                  time.count());
  return line;
}

std::string in_units(std::uint64_t bytes) {
  if (bytes < 1000) return fmt::format("{} B", bytes);
  double amount = static_cast<double>(bytes) / 1000;
  std::string_view prefixes = "kMGTPE";
  for (; amount >= 999.95; amount /= 1000) prefixes.remove_prefix(1);
  return fmt::format("{:.1f} {}B", amount, prefixes.front());
}

}  // namespace verbatim::cli
