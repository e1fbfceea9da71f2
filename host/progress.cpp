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

std::unique_lock<std::mutex> Progress::hide() {
  std::unique_lock lock(mutex_);
  if (is_drawn_) std::fputs(erase_line, stderr);
  is_drawn_ = false;
  return lock;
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
    draw(is_counting ? 0 : total);
  }
}

void Progress::draw(std::uint64_t total) {
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began_;
  std::string line = counted(count_, "source");
  if (total > 0) {
    total = std::max(total, count_);
    line = fmt::format("[{:<{}}] {}/{}", std::string(bar_width * count_ / total, '='), bar_width,
                       count_, total);
  }
  line +=
      fmt::format("  {}  {}/s  {:.0f} s", in_units(bytes_),
                  in_units(static_cast<std::uint64_t>(static_cast<double>(bytes_) / time.count())),
                  time.count());
  std::fputs((erase_line + line.substr(0, room_in_line())).c_str(), stderr);
  is_drawn_ = true;
}

std::string in_units(std::uint64_t bytes) {
  if (bytes < 1000) return fmt::format("{} B", bytes);
  double amount = static_cast<double>(bytes) / 1000;
  std::string_view prefixes = "kMGTPE";
  for (; amount >= 999.95; amount /= 1000) prefixes.remove_prefix(1);
  return fmt::format("{:.1f} {}B", amount, prefixes.front());
}

}  // namespace verbatim::cli
