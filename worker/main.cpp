// verbatim-worker: the process in which plugins run under isolation. Only libverbatim starts it.
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "isolate/protocol.hpp"
#include "server.hpp"

namespace verbatim {
namespace {

// Has the kernel kill this process group when the lifeline closes, whatever a plugin is doing.
// PR_SET_PDEATHSIG would do so as soon as the thread that started the worker ended.
bool tie_to_parent() {
  pollfd lifeline{protocol::lifeline_descriptor, POLLIN, 0};
  return ::fcntl(lifeline.fd, F_SETOWN, -::getpid()) == 0 &&
         ::fcntl(lifeline.fd, F_SETSIG, SIGKILL) == 0 &&
         ::fcntl(lifeline.fd, F_SETFL, O_ASYNC) == 0 && ::poll(&lifeline, 1, 0) == 0;
}

// A plugin gets none of the files of the program that embeds the library, and what the plugin runs
// gets none of the worker's.
void keep_descriptors_below(int end) {
  ::syscall(SYS_close_range, end, ~0U, 0);
  for (int descriptor = protocol::lifeline_descriptor; descriptor < end; ++descriptor) {
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  }
}

// A crash that follows a failed allocation is reported as the lack of memory that it is.
void on_crash(int signal) {
  if (errno == ENOMEM) ::_exit(protocol::out_of_memory);
  ::raise(signal);
}

// RLIMIT_DATA leaves out the address space that some runtimes reserve and never use.
bool cap_memory(rlim_t bytes) {
#ifdef VERBATIM_SANITIZED
  constexpr bool has_shadow_memory = true;
#else
  constexpr bool has_shadow_memory = false;
#endif
  if (has_shadow_memory) return true;
  struct sigaction action {};
  action.sa_handler = &on_crash;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int signal : {SIGSEGV, SIGBUS, SIGABRT}) ::sigaction(signal, &action, nullptr);

  rlimit limit{};
  if (::getrlimit(RLIMIT_DATA, &limit) != 0) return false;
  limit.rlim_cur = limit.rlim_max = std::min(bytes, limit.rlim_cur);
  return ::setrlimit(RLIMIT_DATA, &limit) == 0;
}

}  // namespace
}  // namespace verbatim

// NOLINTNEXTLINE(bugprone-exception-escape): that aborts, and the library reports it as a crash.
int main(int argc, char** argv) {
  using namespace verbatim;
  const auto number = [&](int index) { return std::strtoull(argv[index], nullptr, 10); };
  if (argc != 4 || number(1) != protocol::version) {
    std::fputs("verbatim-worker: only the libverbatim that it came with can start it\n", stderr);
    return protocol::bad_start;
  }
  if (!tie_to_parent() || !cap_memory(number(2))) return protocol::bad_start;
  const int end = protocol::first_channel_descriptor + static_cast<int>(number(3));
  keep_descriptors_below(end);
  for (int channel = protocol::first_channel_descriptor + 1; channel < end; ++channel) {
    std::thread(&serve, channel).detach();
  }
  serve(protocol::first_channel_descriptor);
}
