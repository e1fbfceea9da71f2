// Starting another program. posix_spawn, unlike fork, is safe in a program with threads and cheap
// in a large one.
#pragma once

#include <spawn.h>

#include <optional>
#include <string>
#include <vector>

#include "system/file.hpp"

namespace verbatim {

// The two ends of a pipe or a socket. These and Spawn throw std::system_error.
struct Link {
  enum class Flow { from_them, to_them };

  static Link socket();
  static Link pipe(Flow flow);

  File ours;
  File theirs;
};

// The child has a session of its own, so that Ctrl-C does not look like its crash.
class Spawn {
 public:
  Spawn();
  Spawn(const Spawn&) = delete;
  Spawn& operator=(const Spawn&) = delete;
  ~Spawn();

  // Gives the child a file as `descriptor`.
  void share(const File& file, int descriptor);
  // The same with one end of a link. Returns the other.
  File hand_over(Link link, int descriptor);
  // Gives it an empty standard input.
  void close_input();

  // `settings`, such as "NAME=value", take the place of those in this process's environment.
  pid_t start(std::vector<std::string> words, const std::vector<std::string>& settings = {});

 private:
  posix_spawn_file_actions_t actions_{};
  posix_spawnattr_t attributes_{};
  std::vector<File> theirs_;
};

// Kills a child with all that it has started, and returns its status. One that is dying already
// keeps its own. There is none if the program that embeds the library reaps all its children
// itself.
std::optional<int> kill_and_wait(pid_t child) noexcept;

}  // namespace verbatim
