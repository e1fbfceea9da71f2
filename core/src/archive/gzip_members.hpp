#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "archive/inflater.hpp"
#include "archive/input_buffer.hpp"

namespace verbatim {

// Decompresses gzip members that follow one another. It stops at damage, and can go on after it.
class GzipMembers {
 public:
  struct Damage {
    std::string cause;
    // Where in the output the bytes begin that cannot be trusted.
    std::uint64_t doubtful_from = 0;
  };

  explicit GzipMembers(InputBuffer& input) : input_(input) {}

  // As InputBuffer::Fill. Gives nothing while there is damage.
  std::size_t read(char* into, std::size_t size);
  [[nodiscard]] const std::optional<Damage>& damage() const { return damage_; }
  // Goes on at the next thing that looks like a member.
  void resume();

 private:
  void begin_member();

  InputBuffer& input_;
  Inflater inflater_{Inflater::Wrapper::gzip};
  bool in_member_ = false;
  std::uint64_t output_size_ = 0;
  std::uint64_t member_in_input_ = 0;
  std::uint64_t member_in_output_ = 0;
  std::optional<Damage> damage_;
};

}  // namespace verbatim
