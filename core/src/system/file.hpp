#pragma once

#include <cerrno>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <verbatim/error.hpp>

namespace verbatim {

// An io Error, "<action>: <the system's words for it>", whose code is "not-found", "disk-full",
// "permission-denied" or "io".
Error system_error(std::string_view action, int number = errno);

// Owns a file descriptor.
class File {
 public:
  File() = default;
  explicit File(int descriptor) : descriptor_(descriptor) {}
  File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~File();

  [[nodiscard]] int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }

 private:
  int descriptor_ = -1;
};

// These carry on after an interruption or a short transfer, and throw system_error(action). A read
// gives fewer bytes than `size` only at the end of the file.
std::size_t read_fully(int descriptor, char* into, std::size_t size, std::string_view action);
std::size_t read_fully_at(int descriptor, std::uint64_t offset, char* into, std::size_t size,
                          std::string_view action);
void write_fully(int descriptor, std::string_view bytes, std::string_view action);

}  // namespace verbatim
