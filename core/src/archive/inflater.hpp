#pragma once

#include <zlib.h>

#include <string_view>

namespace verbatim {

constexpr std::string_view gzip_magic = "\x1F\x8B\x08";

// Owns a zlib stream that decompresses.
class Inflater {
 public:
  enum class Wrapper { gzip, zlib, none };
  enum class State { going, ended, damaged };

  explicit Inflater(Wrapper wrapper);
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater();

  // Takes what it can off the front of `input`, writes up to `size` bytes, and says how many.
  std::size_t inflate(std::string_view& input, char* into, std::size_t size);
  // Starts on another stream.
  void reset();

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] std::string_view damage() const;

 private:
  z_stream stream_{};
  State state_ = State::going;
};

}  // namespace verbatim
