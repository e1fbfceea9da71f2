#pragma once

#include <chrono>
#include <memory>
#include <string_view>

#include "isolate/process.hpp"
#include "isolate/wire.hpp"

namespace verbatim {

// The engine's end of a socket to a worker. Whatever goes wrong ends the worker and throws
// WorkerLost, or throws ProtocolError.
class Channel {
 public:
  Channel(std::shared_ptr<Process> process, std::size_t index);

  [[nodiscard]] Process& process() const { return *process_; }

  // Renews the time and the memory that an answer may take.
  void begin_call();
  void send(std::string_view bytes);
  // The next frame, valid until the one after it.
  FrameReader receive();
  // Fails if the frames of this call, and `more` bytes that were made of them, are over the cap.
  void check_weight(std::uint64_t more) const;
  // Fails if the plugin has printed anything.
  void check_output() const;

  // Whether the worker is there, and has said nothing since its last answer.
  [[nodiscard]] bool is_quiet() const;

 private:
  using Clock = std::chrono::steady_clock;

  void read(char* into, std::size_t size);
  void await(short event);

  std::shared_ptr<Process> process_;
  int socket_;
  Clock::duration spent_{};
  Clock::time_point counted_until_;
  std::uint64_t received_ = 0;
  std::string frame_;
};

}  // namespace verbatim
