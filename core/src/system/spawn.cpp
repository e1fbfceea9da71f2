#include "system/spawn.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

namespace verbatim {
namespace {

void started_unless(int error_number) {
  if (error_number != 0) throw std::system_error(error_number, std::generic_category());
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  for (std::size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
  return pointers;
}

}  // namespace

Link Link::socket() {
  std::array<int, 2> ends{};
  started_unless(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0
                                                                                        : errno);
  const int room = 1 << 20;  // Most sources then go in one call. Less only costs time.
  ::setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &room, sizeof room);
  return {File(ends[0]), File(ends[1])};
}

Link Link::pipe(Flow flow) {
  std::array<int, 2> ends{};
  started_unless(::pipe2(ends.data(), O_CLOEXEC) == 0 ? 0 : errno);
  if (flow == Flow::to_them) std::swap(ends[0], ends[1]);
  return {File(ends[0]), File(ends[1])};
}

Spawn::Spawn() {
  ::posix_spawn_file_actions_init(&actions_);
  ::posix_spawnattr_init(&attributes_);
  sigset_t signals;
  sigemptyset(&signals);
  ::posix_spawnattr_setsigmask(&attributes_, &signals);
  sigfillset(&signals);
  ::posix_spawnattr_setsigdefault(&attributes_, &signals);
  ::posix_spawnattr_setflags(&attributes_,
                             POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSID);
}

Spawn::~Spawn() {
  ::posix_spawnattr_destroy(&attributes_);
  ::posix_spawn_file_actions_destroy(&actions_);
}

void Spawn::share(const File& file, int descriptor) {
  constexpr int above_all_targets = 16;  // Or handing over one could overwrite the next.
  const File& copy = theirs_.emplace_back(::fcntl(file.get(), F_DUPFD_CLOEXEC, above_all_targets));
  started_unless(copy ? ::posix_spawn_file_actions_adddup2(&actions_, copy.get(), descriptor)
                      : errno);
}

File Spawn::hand_over(Link link, int descriptor) {
  share(link.theirs, descriptor);
  return std::move(link.ours);
}

void Spawn::close_input() {
  started_unless(
      ::posix_spawn_file_actions_addopen(&actions_, STDIN_FILENO, "/dev/null", O_RDONLY, 0));
}

pid_t Spawn::start(std::vector<std::string> words, const std::vector<std::string>& settings) {
  std::vector<std::string> environment = settings;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view inherited = *entry;
    const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
    const auto replaces_it = [&](const std::string& setting) { return setting.starts_with(name); };
    if (std::ranges::none_of(settings, replaces_it)) environment.emplace_back(inherited);
  }
  pid_t child = 0;
  started_unless(::posix_spawn(&child, words.front().c_str(), &actions_, &attributes_,
                               pointers_to(words).data(), pointers_to(environment).data()));
  theirs_.clear();  // So that a pipe ends when the child does.
  return child;
}

std::optional<int> kill_and_wait(pid_t child) noexcept {
  ::kill(-child, SIGKILL);
  int status = 0;
  while (::waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) return std::nullopt;
  }
  return status;
}

}  // namespace verbatim
