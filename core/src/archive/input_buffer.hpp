#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <verbatim/source.hpp>

#include "system/file.hpp"

namespace verbatim {

// A stream of bytes in bounded memory, in which a reader can look ahead, and go back after damage.
class InputBuffer {
 public:
  // Writes up to `size` bytes, and says how many. It may be called again after giving none.
  using Fill = std::function<std::size_t(char* into, std::size_t size)>;
  // The same from any position.
  using ReadAt = std::function<std::size_t(std::uint64_t position, char* into, std::size_t size)>;

  explicit InputBuffer(Fill fill) : fill_(std::move(fill)) {}
  explicit InputBuffer(ReadAt read_at) : read_at_(std::move(read_at)) {}
  // These call `progress` now and then, which may throw to stop the reader.
  static InputBuffer of(File file, std::function<void()> progress);
  static InputBuffer of(const Source& source, std::function<void()> progress);

  // What comes next: `wanted` bytes or more, or all that is left. Valid until the next call.
  std::string_view peek(std::size_t wanted = 1);
  // Up to `size` bytes that lie `distance` ahead, however far; nothing if the input ends before
  // them. Of a stream, what lies between then waits in a temporary file.
  std::optional<std::string> peek_at(std::uint64_t distance, std::size_t size);
  // Passes bytes that peek() has shown.
  void skip(std::size_t count) { next_ += count; }
  // Passes all the bytes that are among `bytes`.
  void skip_any_of(std::string_view bytes);
  // Stops before the next `mark`; or at the end, and returns false.
  bool skip_to(std::string_view mark);

  [[nodiscard]] std::uint64_t position() const { return start_ + next_; }
  // Goes back as near to `position` as it can: a stream, by a few megabytes. In
  // all it goes back by a few times the stream's length at most, which keeps reading linear.
  void go_back_to(std::uint64_t position);

 private:
  // `position` is the end of `bytes_`.
  std::size_t read_on(std::uint64_t position, char* into, std::size_t size);
  void read_ahead_to(std::uint64_t end);

  Fill fill_;
  ReadAt read_at_;
  File ahead_;  // Holds the stream from `ahead_start_` to `ahead_end_`.
  std::uint64_t ahead_start_ = 0;
  std::uint64_t ahead_end_ = 0;
  std::string bytes_;
  std::uint64_t start_ = 0;  // The position of the first of `bytes_`.
  std::size_t next_ = 0;
  std::uint64_t gone_back_ = 0;
};

}  // namespace verbatim
