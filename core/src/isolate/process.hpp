#pragma once

#include <sys/types.h>

#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>
#include <verbatim/engine.hpp>

#include "system/file.hpp"

namespace verbatim {

// Why a worker is no more. The message goes on from "the plugin ...", as in "crashed with SIGBUS".
class WorkerLost : public std::runtime_error {
 public:
  WorkerLost(const char* code, const std::string& message)
      : std::runtime_error(message), code_(code) {}

  static WorkerLost out_of_memory(const Isolation& isolation);

  [[nodiscard]] const char* code() const { return code_; }

 private:
  const char* code_;
};

// A run of the worker program, in a session of its own. It is killed, with all that it has started,
// when this object is destroyed or this process ends.
class Process {
 public:
  // The program serves each channel on a thread of its own. Throws an Error if it cannot start.
  explicit Process(const Isolation& isolation, std::size_t channels = 1);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] const Isolation& isolation() const { return isolation_; }
  [[nodiscard]] int channel(std::size_t index) const { return channels_.at(index).get(); }
  // A pipe from its standard output.
  [[nodiscard]] int output() const { return output_.get(); }

  // False once it has been ended, and in a fork of the process that started it.
  [[nodiscard]] bool is_running() const;

  // Kills it, and returns the first cause that was given; without one, the way it died by itself.
  WorkerLost end(std::optional<WorkerLost> cause = {});

 private:
  [[nodiscard]] WorkerLost cause_of_death(std::optional<int> status) const;

  Isolation isolation_;
  std::vector<File> channels_;
  File output_;
  File lifeline_;
  pid_t parent_;
  pid_t child_ = 0;
  mutable std::mutex mutex_;
  std::optional<WorkerLost> ending_;
};

}  // namespace verbatim
