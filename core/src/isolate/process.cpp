#include "isolate/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <verbatim/remedy.hpp>

#include "isolate/protocol.hpp"
#include "plugins/search_path.hpp"

namespace verbatim {
namespace {

std::string worker_path() { return private_folder() + "/verbatim-worker"; }

void started_unless(int error_number) {
  if (error_number == 0) return;
  throw Error(ErrorKind::plugin, "worker-unavailable",
              system_error("cannot start the worker " + worker_path(), error_number).what());
}

// The two ends of a pipe or a socket.
struct Link {
  File ours;
  File theirs;
};

Link socket_link() {
  std::array<int, 2> ends{};
  started_unless(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0
                                                                                        : errno);
  const int room = 1 << 20;  // Most sources then go in one call. Less only costs time.
  ::setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &room, sizeof room);
  return {File(ends[0]), File(ends[1])};
}

enum class Flow { from_them, to_them };

Link pipe_link(Flow flow) {
  std::array<int, 2> ends{};
  started_unless(::pipe2(ends.data(), O_CLOEXEC) == 0 ? 0 : errno);
  if (flow == Flow::to_them) std::swap(ends[0], ends[1]);
  return {File(ends[0]), File(ends[1])};
}

// posix_spawn, unlike fork, is safe in a program with threads and cheap in a large one.
class Spawn {
 public:
  Spawn() {
    ::posix_spawn_file_actions_init(&actions_);
    ::posix_spawnattr_init(&attributes_);
    sigset_t signals;
    sigemptyset(&signals);
    ::posix_spawnattr_setsigmask(&attributes_, &signals);
    sigfillset(&signals);
    ::posix_spawnattr_setsigdefault(&attributes_, &signals);
    // Outside the terminal's session, Ctrl-C does not look like a plugin's crash.
    ::posix_spawnattr_setflags(&attributes_,
                               POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSID);
  }
  Spawn(const Spawn&) = delete;
  Spawn& operator=(const Spawn&) = delete;
  ~Spawn() {
    ::posix_spawnattr_destroy(&attributes_);
    ::posix_spawn_file_actions_destroy(&actions_);
  }

  // Gives the child one end as `descriptor`, and returns the other.
  File hand_over(Link link, int descriptor) {
    constexpr int above_all_targets = 16;  // Or handing over one could overwrite the next.
    const File& end =
        theirs_.emplace_back(::fcntl(link.theirs.get(), F_DUPFD_CLOEXEC, above_all_targets));
    started_unless(end ? ::posix_spawn_file_actions_adddup2(&actions_, end.get(), descriptor)
                       : errno);
    return std::move(link.ours);
  }

  pid_t start(std::vector<std::string> words) {
    started_unless(
        ::posix_spawn_file_actions_addopen(&actions_, STDIN_FILENO, "/dev/null", O_RDONLY, 0));
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    pid_t child = 0;
    started_unless(
        ::posix_spawn(&child, pointers.front(), &actions_, &attributes_, pointers.data(), environ));
    return child;
  }

 private:
  posix_spawn_file_actions_t actions_{};
  posix_spawnattr_t attributes_{};
  std::vector<File> theirs_;
};

}  // namespace

WorkerLost WorkerLost::out_of_memory(const Isolation& isolation) {
  return {"plugin-memory", fmt::format("ran out of memory: it may have {:g} MiB, which {} changes",
                                       static_cast<double>(isolation.memory_bytes) / (1U << 20U),
                                       mention(Remedy::memory))};
}

Process::Process(const Isolation& isolation, std::size_t channels)
    : isolation_(isolation), parent_(::getpid()) {
  Spawn spawn;
  output_ = spawn.hand_over(pipe_link(Flow::from_them), STDOUT_FILENO);
  lifeline_ = spawn.hand_over(pipe_link(Flow::to_them), protocol::lifeline_descriptor);
  for (int descriptor = protocol::first_channel_descriptor; channels_.size() < channels;) {
    channels_.push_back(spawn.hand_over(socket_link(), descriptor++));
  }
  child_ = spawn.start({worker_path(), std::to_string(protocol::version),
                        std::to_string(isolation.memory_bytes), std::to_string(channels)});
}

Process::~Process() {
  if (is_running()) kill_and_wait();
}

bool Process::is_running() const {
  const std::lock_guard lock(mutex_);
  return !ending_ && ::getpid() == parent_;
}

WorkerLost Process::end(std::optional<WorkerLost> cause) {
  const std::lock_guard lock(mutex_);
  if (!ending_) {
    const std::optional<int> status = kill_and_wait();
    ending_ = cause ? *std::move(cause) : cause_of_death(status);
  }
  return *ending_;
}

// A process that is dying already keeps its own status. There is none if the program that embeds
// the library reaps all its children itself.
std::optional<int> Process::kill_and_wait() const noexcept {
  ::kill(-child_, SIGKILL);
  int status = 0;
  while (::waitpid(child_, &status, 0) < 0) {
    if (errno != EINTR) return std::nullopt;
  }
  return status;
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
