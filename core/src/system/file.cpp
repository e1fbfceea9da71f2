#include "system/file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <system_error>

namespace verbatim {
namespace {

template <class Transfer>
std::size_t transfer_fully(std::size_t size, std::string_view action, Transfer transfer) {
  std::size_t done = 0;
  while (done < size) {
    const ssize_t count = transfer(done);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) throw system_error(action);
    if (count > 0) done += count;
  }
  return done;
}

}  // namespace

Error system_error(std::string_view action, int number) {
  const char* code = number == ENOENT                       ? "not-found"
                     : number == ENOSPC || number == EDQUOT ? "disk-full"
                     : number == EACCES || number == EPERM  ? "permission-denied"
                                                            : "io";
  return {ErrorKind::io, code,
          fmt::format("{}: {}", action, std::system_category().message(number))};
}

File::~File() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::size_t read_fully(int descriptor, char* into, std::size_t size, std::string_view action) {
  return transfer_fully(
      size, action, [&](std::size_t done) { return ::read(descriptor, into + done, size - done); });
}

std::size_t read_fully_at(int descriptor, std::uint64_t offset, char* into, std::size_t size,
                          std::string_view action) {
  return transfer_fully(size, action, [&](std::size_t done) {
    return ::pread(descriptor, into + done, size - done, static_cast<off_t>(offset + done));
  });
}

void write_fully(int descriptor, std::string_view bytes, std::string_view action) {
  const std::size_t written = transfer_fully(bytes.size(), action, [&](std::size_t done) {
    return ::write(descriptor, bytes.data() + done, bytes.size() - done);
  });
  if (written < bytes.size()) throw system_error(action, ENOSPC);
}

}  // namespace verbatim
