#pragma once

#include <string>

#include "isolate/wire.hpp"

namespace verbatim {

// The worker's end of a socket. With the engine gone there is nothing left to do, so a call that
// fails ends the process.
class Connection {
 public:
  explicit Connection(int socket) : socket_(socket) {}

  // The next frame, which is kept in `buffer`.
  FrameReader receive(std::string& buffer) const;
  void read(char* into, std::size_t size) const;

  FrameWriter& frame() { return frame_; }
  void send();

 private:
  int socket_;
  FrameWriter frame_;
};

}  // namespace verbatim
