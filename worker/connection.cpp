#include "connection.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace verbatim {
namespace {

template <class Transfer>
void transfer_fully(std::size_t size, Transfer transfer) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = transfer(done);
    if (count > 0) {
      done += count;
    } else if (count == 0 || errno != EINTR) {
      ::raise(SIGKILL);  // Not exit, which would run the plugins' destructors.
    }
  }
}

}  // namespace

FrameReader Connection::receive(std::string& buffer) const {
  protocol::FrameHeader header = 0;
  read(reinterpret_cast<char*>(&header), sizeof header);
  buffer.resize(FrameReader::length(header));
  read(buffer.data(), buffer.size());
  return FrameReader(buffer);
}

void Connection::read(char* into, std::size_t size) const {
  transfer_fully(size, [&](std::size_t done) {
    return ::recv(socket_, into + done, size - done, MSG_WAITALL);
  });
}

void Connection::send() {
  const std::string_view bytes = frame_.finish();
  transfer_fully(bytes.size(), [&](std::size_t done) {
    return ::send(socket_, bytes.data() + done, bytes.size() - done, MSG_NOSIGNAL);
  });
}

}  // namespace verbatim
