// Streams that decompress, by zlib, zstd or brotli.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace verbatim {

constexpr std::string_view gzip_magic = "\x1F\x8B\x08";
constexpr std::string_view zstd_magic = "\x28\xB5\x2F\xFD";

// It may start with a frame that readers skip, in which pzstd keeps sizes and a WARC its
// dictionary.
constexpr bool starts_as_zstd(std::string_view bytes) {
  return bytes.starts_with(zstd_magic) || (bytes.size() > 4 && (bytes[0] & 0xF0) == 0x50 &&
                                           bytes.substr(1).starts_with("\x2A\x4D\x18"));
}

class Decompressor {
 public:
  enum class State { going, ended, damaged };

  // `deflate` has no wrapper.
  static std::unique_ptr<Decompressor> gzip();
  static std::unique_ptr<Decompressor> zlib();
  static std::unique_ptr<Decompressor> deflate();
  static std::unique_ptr<Decompressor> zstd(std::string_view dictionary = {});
  static std::unique_ptr<Decompressor> brotli();

  Decompressor() = default;
  Decompressor(const Decompressor&) = delete;
  Decompressor& operator=(const Decompressor&) = delete;
  virtual ~Decompressor() = default;

  // Takes what it can off the front of `input`, writes up to `size` bytes, and says how many.
  virtual std::size_t decompress(std::string_view& input, char* into, std::size_t size) = 0;
  // Starts on another stream.
  void reset() {
    restart();
    state_ = State::going;
  }

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] const std::string& damage() const { return damage_; }

 protected:
  void end() { state_ = State::ended; }
  void fail(const char* cause) {
    state_ = State::damaged;
    damage_ = cause != nullptr ? cause : "invalid data";
  }

 private:
  virtual void restart() = 0;

  State state_ = State::going;
  std::string damage_;
};

}  // namespace verbatim
