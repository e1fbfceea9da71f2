#include "isolate/wire.hpp"

#include <array>
#include <cstring>
#include <utility>

namespace verbatim {
namespace {

template <class Whole>
auto strings_of(Whole& declaration) {
  return std::array{&declaration.id,
                    &declaration.version,
                    &declaration.text_profile,
                    &declaration.media_type,
                    &declaration.representation_type,
                    &declaration.selector_prefix};
}

}  // namespace

FrameWriter& FrameWriter::string(verbatim_string text) {
  if (text.size == 0) return number(1);
  if (text.data == nullptr) return number(0);
  if (text.size > protocol::frame_length_mask) throw std::bad_alloc();
  number(text.size + 1);
  std::memcpy(room_for(text.size), text.data, text.size);
  size_ += text.size;
  return *this;
}

FrameWriter& FrameWriter::declaration(const Declaration& declaration) {
  for (const std::string* text : strings_of(declaration)) string(*text);
  number(declaration.detectors.size());
  for (const auto& [name, priority, flags] : declaration.detectors) {
    string(name).number(static_cast<std::uint32_t>(priority)).number(flags);
  }
  number(declaration.selectors.size());
  for (const auto& [name, help, argument_name, argument, flags] : declaration.selectors) {
    string(name).string(help).string(argument_name).number(argument).number(flags);
  }
  return number(declaration.flags);
}

std::string_view FrameWriter::finish() {
  const protocol::FrameHeader header = protocol::frame_mark | (size_ - sizeof header);
  std::memcpy(buffer_.data(), &header, sizeof header);
  return {buffer_.data(), std::exchange(size_, sizeof header)};
}

std::uint64_t FrameReader::length(protocol::FrameHeader header) {
  const std::uint64_t length = header & protocol::frame_length_mask;
  if (header - length != protocol::frame_mark || length == 0) throw ProtocolError();
  return length;
}

std::uint32_t FrameReader::word() {
  const std::uint64_t value = number();
  if (value > UINT32_MAX) throw ProtocolError();
  return static_cast<std::uint32_t>(value);
}

std::size_t FrameReader::count() {
  const std::uint64_t value = number();
  if (value > rest_.size()) throw ProtocolError();
  return value;
}

verbatim_string FrameReader::abi_string() {
  const std::uint64_t size_and_one = number();
  if (size_and_one == 0) return {nullptr, 1};
  if (size_and_one - 1 > rest_.size()) throw ProtocolError();
  const verbatim_string text{rest_.data(), size_and_one - 1};
  rest_.remove_prefix(text.size);
  return text;
}

std::string_view FrameReader::string() {
  const verbatim_string text = abi_string();
  if (text.data == nullptr) throw ProtocolError();
  return {text.data, text.size};
}

Declaration FrameReader::declaration() {
  const auto bounded_count = [&] {
    const std::size_t entries = count();
    if (entries > Declaration::most_entries) throw ProtocolError();
    return entries;
  };
  Declaration declaration;
  for (std::string* text : strings_of(declaration)) *text = string();
  declaration.detectors.resize(bounded_count());
  for (Declaration::Detector& detector : declaration.detectors) {
    detector = {std::string(string()), static_cast<std::int32_t>(word()), word()};
  }
  declaration.selectors.resize(bounded_count());
  for (Declaration::Selector& selector : declaration.selectors) {
    selector = {std::string(string()), std::string(string()), std::string(string()), number(),
                number()};
  }
  declaration.flags = number();
  return declaration;
}

}  // namespace verbatim
