#pragma once

#include <cstdint>
#include <functional>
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
  // Moves the stream back by some bytes, and says whether it could.
  using Rewind = std::function<bool(std::uint64_t distance)>;

  explicit InputBuffer(Fill fill, Rewind rewind = {})
      : fill_(std::move(fill)), rewind_(std::move(rewind)) {}
  // These call `progress` now and then, which may throw to stop the reader.
  static InputBuffer of(File file, std::function<void()> progress);
  static InputBuffer of(const Source& source, std::function<void()> progress);

  // What comes next: `wanted` bytes or more, or all that is left. Valid until the next call.
  std::string_view peek(std::size_t wanted = 1);
  // Passes bytes that peek() has shown.
  void skip(std::size_t count) { next_ += count; }
  // Passes all the bytes that are among `bytes`.
  void skip_any_of(std::string_view bytes);
  // Stops before the next `mark`; or at the end, and returns false.
  bool skip_to(std::string_view mark);

  [[nodiscard]] std::uint64_t position() const { return start_ + next_; }
  // Goes back as near to `position` as it can: a stream without a Rewind, by a few megabytes. In
  // all it goes back by a few times the stream's length at most, which keeps reading linear.
  void go_back_to(std::uint64_t position);

 private:
  Fill fill_;
  Rewind rewind_;
  std::string bytes_;
  std::uint64_t start_ = 0;  // The position of the first of `bytes_`.
  std::size_t next_ = 0;
  std::uint64_t gone_back_ = 0;
};

}  // namespace verbatim
