#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "archive/decompressor.hpp"
#include "archive/input_buffer.hpp"

namespace verbatim {

// The frame in which a .warc.zst file keeps the dictionary of all the others.
constexpr std::string_view warc_dictionary_magic = "\x5D\x2A\x4D\x18";

// Decompresses gzip members or zstd frames that follow one another. It stops at damage, and can go
// on after it.
class Frames {
 public:
  enum class Kind { gzip, zstd };

  struct Damage {
    std::string cause;
    // Where in the output the bytes begin that cannot be trusted.
    std::uint64_t doubtful_from = 0;
  };

  Frames(InputBuffer& input, Kind kind);

  // As InputBuffer::Fill. Gives nothing while there is damage.
  std::size_t read(char* into, std::size_t size);
  [[nodiscard]] const std::optional<Damage>& damage() const { return damage_; }
  // Goes on at the next thing that looks like a frame.
  void resume();

 private:
  void begin_frame();

  InputBuffer& input_;
  Kind kind_;
  std::unique_ptr<Decompressor> decompressor_;
  bool in_frame_ = false;
  std::uint64_t output_size_ = 0;
  std::uint64_t frame_in_input_ = 0;
  std::uint64_t frame_in_output_ = 0;
  std::optional<Damage> damage_;
};

}  // namespace verbatim
