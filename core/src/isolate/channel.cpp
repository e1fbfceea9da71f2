#include "isolate/channel.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <verbatim/remedy.hpp>

namespace verbatim {
namespace {

using namespace std::chrono_literals;

bool is_ready(int descriptor, short events) {
  pollfd entry{descriptor, POLLIN, 0};
  while (::poll(&entry, 1, 0) < 0 && errno == EINTR) continue;
  return (entry.revents & events) != 0;
}

bool would_block(ssize_t result) { return result < 0 && (errno == EAGAIN || errno == EINTR); }

}  // namespace

Channel::Channel(std::shared_ptr<Process> process, std::size_t index)
    : process_(std::move(process)), socket_(process_->channel(index)) {}

void Channel::begin_call() {
  spent_ = {};
  counted_until_ = Clock::now();
  received_ = 0;
  if (frame_.capacity() > 16 * protocol::full_frame) std::string().swap(frame_);
}

void Channel::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::send(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (would_block(count)) {
      await(POLLOUT);
    } else if (count < 0) {
      throw process_->end();
    } else {
      bytes.remove_prefix(count);
    }
  }
}

FrameReader Channel::receive() {
  protocol::FrameHeader header = 0;
  await(POLLIN);
  read(reinterpret_cast<char*>(&header), sizeof header);
  const std::uint64_t length = FrameReader::length(header);
  received_ += length;
  check_weight(0);
  // The buffer grows with the bytes that come, and not with the length that is claimed.
  for (std::size_t size = 0; size < length;) {
    const std::size_t next = std::min<std::uint64_t>(length, 2 * (size + protocol::full_frame));
    if (frame_.size() < next) frame_.resize(next);
    read(&frame_[size], next - size);
    size = next;
  }
  return FrameReader({frame_.data(), length});
}

void Channel::read(char* into, std::size_t size) {
  while (size > 0) {
    const ssize_t count = ::recv(socket_, into, size, MSG_DONTWAIT);
    if (would_block(count)) {
      await(POLLIN);
    } else if (count <= 0) {
      throw process_->end();
    } else {
      into += count;
      size -= count;
    }
  }
}

// Time is counted in short steps, and a long one is cut down. So a pause of this process (Ctrl-Z)
// is not held against the plugin.
void Channel::await(short event) {
  constexpr std::chrono::milliseconds step = 50ms;
  const std::chrono::milliseconds timeout = process_->isolation().timeout;
  std::array<pollfd, 2> entries{{{socket_, event, 0}, {process_->output(), POLLIN, 0}}};
  while (entries[0].revents == 0) {
    const Clock::time_point now = Clock::now();
    spent_ += std::min<Clock::duration>(now - std::exchange(counted_until_, now), 2 * step);
    if (std::chrono::floor<std::chrono::milliseconds>(spent_) >= timeout) {
      throw process_->end(WorkerLost(
          "plugin-timeout",
          fmt::format("timed out: no answer in {:g} s, which {} changes",
                      std::chrono::duration<double>(timeout).count(), mention(Remedy::timeout))));
    }
    ::poll(entries.data(), entries.size(), static_cast<int>(std::min(step, timeout).count()));
    if (entries[1].revents != 0) {
      check_output();
      entries[1].fd = -1;  // It is closed, and would wake every poll.
    }
  }
}

void Channel::check_weight(std::uint64_t more) const {
  if (received_ + more > process_->isolation().memory_bytes) {
    throw process_->end(WorkerLost::out_of_memory(process_->isolation()));
  }
}

void Channel::check_output() const {
  if (!is_ready(process_->output(), POLLIN)) return;
  throw process_->end(WorkerLost("plugin-output", "printed to stdout, which is the host's"));
}

bool Channel::is_quiet() const {
  return process_->is_running() && !is_ready(socket_, POLLIN | POLLHUP | POLLERR) &&
         !is_ready(process_->output(), POLLIN);
}

}  // namespace verbatim
