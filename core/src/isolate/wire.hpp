// Values in a frame: numbers of seven bits a byte, and strings after their lengths.
#pragma once

#include <verbatim/plugin.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "isolate/protocol.hpp"
#include "plugins/entry_table.hpp"

namespace verbatim {

// A frame is not what the protocol allows.
class ProtocolError : public std::runtime_error {
 public:
  ProtocolError() : std::runtime_error("a frame is garbled") {}
};

class FrameWriter {
 public:
  FrameWriter& number(std::uint64_t value) {
    constexpr std::size_t longest_number = 10;
    char* const start = room_for(longest_number);
    char* end = start;
    for (; value >= 0x80; value >>= 7U) *end++ = static_cast<char>(value | 0x80U);
    *end++ = static_cast<char>(value);
    size_ += end - start;
    return *this;
  }

  FrameWriter& tag(protocol::Order order) { return number(static_cast<std::uint64_t>(order)); }
  FrameWriter& tag(protocol::Event event) { return number(static_cast<std::uint64_t>(event)); }
  FrameWriter& span(verbatim_span span) { return number(span.start).number(span.end); }
  FrameWriter& string(std::string_view text) { return string(to_abi(text)); }
  // A string that is null and not empty stays so, and is refused by the reader's checks.
  FrameWriter& string(verbatim_string text);
  FrameWriter& plugin(const PluginFile& file) { return string(file.id).string(file.path); }
  FrameWriter& declaration(const Declaration& declaration);

  [[nodiscard]] bool is_full() const { return size_ >= protocol::full_frame; }
  // The frame with its header, valid until the next write, which starts a new one.
  std::string_view finish();

 private:
  char* room_for(std::size_t bytes) {
    if (size_ + bytes > buffer_.size()) buffer_.resize(2 * size_ + bytes);
    return &buffer_[size_];
  }

  std::string buffer_ = std::string(256, '\0');
  std::size_t size_ = sizeof(protocol::FrameHeader);
};

// Reads a frame that it does not trust: whatever does not fit throws ProtocolError. Strings are
// borrowed.
class FrameReader {
 public:
  FrameReader() = default;
  explicit FrameReader(std::string_view frame) : rest_(frame) {}

  // The length of the frame that follows this header.
  static std::uint64_t length(protocol::FrameHeader header);

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return value;
    }
    throw ProtocolError();
  }

  std::uint32_t word();
  // The number of values that follow, each of which takes a byte at least.
  std::size_t count();
  template <class Tag>
  Tag tag() {
    const std::uint64_t value = number();
    if (value > UINT8_MAX) throw ProtocolError();
    return static_cast<Tag>(value);
  }
  verbatim_span span() { return {number(), number()}; }
  verbatim_string abi_string();
  std::string_view string();
  PluginFile plugin() { return {std::string(string()), std::string(string())}; }
  Declaration declaration();

  [[nodiscard]] bool at_end() const { return rest_.empty(); }

 private:
  std::string_view rest_;
};

}  // namespace verbatim
