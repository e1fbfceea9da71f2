#include "isolate/process.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <system_error>
#include <verbatim/remedy.hpp>

#include "isolate/protocol.hpp"
#include "plugins/search_path.hpp"
#include "system/spawn.hpp"

namespace verbatim {
namespace {

std::string worker_path() { return private_folder() + "/verbatim-worker"; }

}  // namespace

WorkerLost WorkerLost::out_of_memory(const Isolation& isolation) {
  return {"plugin-memory", fmt::format("ran out of memory: it may have {:g} MiB, which {} changes",
                                       static_cast<double>(isolation.memory_bytes) / (1U << 20U),
                                       mention(Remedy::memory))};
}

Process::Process(const Isolation& isolation, std::size_t channels) try
    : isolation_(isolation), parent_(::getpid()) {
  Spawn spawn;
  spawn.close_input();
  output_ = spawn.hand_over(Link::pipe(Link::Flow::from_them), STDOUT_FILENO);
  lifeline_ = spawn.hand_over(Link::pipe(Link::Flow::to_them), protocol::lifeline_descriptor);
  for (int descriptor = protocol::first_channel_descriptor; channels_.size() < channels;) {
    channels_.push_back(spawn.hand_over(Link::socket(), descriptor++));
  }
  child_ = spawn.start({worker_path(), std::to_string(protocol::version),
                        std::to_string(isolation.memory_bytes), std::to_string(channels)});
} catch (const std::system_error& error) {
  throw Error(
      ErrorKind::plugin, "worker-unavailable",
      system_error("cannot start the worker " + worker_path(), error.code().value()).what());
}

Process::~Process() {
  if (is_running()) kill_and_wait(child_);
}

bool Process::is_running() const {
  const std::lock_guard lock(mutex_);
  return !ending_ && ::getpid() == parent_;
}

WorkerLost Process::end(std::optional<WorkerLost> cause) {
  const std::lock_guard lock(mutex_);
  if (!ending_) {
    const std::optional<int> status = kill_and_wait(child_);
    ending_ = cause ? *std::move(cause) : cause_of_death(status);
  }
  return *ending_;
}

WorkerLost Process::cause_of_death(std::optional<int> status) const {
  if (!status) return {"plugin-crashed", "crashed or exited"};
  if (WIFSIGNALED(*status)) {
    const int signal = WTERMSIG(*status);
    if (signal == SIGKILL) return {"plugin-crashed", "was killed, or closed its worker's socket"};
    const char* name = ::sigabbrev_np(signal);
    if (name == nullptr) return {"plugin-crashed", fmt::format("crashed with signal {}", signal)};
    return {"plugin-crashed", fmt::format("crashed with SIG{} ({})", name, ::sigdescr_np(signal))};
  }
  const int code = WEXITSTATUS(*status);
  if (code == protocol::out_of_memory) return WorkerLost::out_of_memory(isolation_);
  if (code == protocol::bad_start) {
    return {"worker-unavailable", fmt::format("could not be run by {}", worker_path())};
  }
  return {"plugin-exited", fmt::format("exited with status {}", code)};
}

}  // namespace verbatim
