#include "archive/frames.hpp"

#include <fmt/format.h>

#include "archive/compressed_file.hpp"

namespace verbatim {
namespace {

// The dictionary may itself be compressed. The frame is left for zstd to skip.
std::string dictionary_in(InputBuffer& input) {
  constexpr std::size_t header_size = 8;
  constexpr std::size_t largest = std::size_t{32} << 20U;
  const std::string_view header = input.peek(header_size);
  if (header.size() < header_size || !header.starts_with(warc_dictionary_magic)) return {};
  std::size_t size = 0;
  for (std::size_t at = header_size; at-- > warc_dictionary_magic.size();)
    size = size << 8U | (header[at] & 0xFFU);
  if (size > largest) return {};
  const std::string_view stored = input.peek(header_size + size).substr(header_size, size);
  if (!stored.starts_with(zstd_magic)) return std::string(stored);
  CompressedFile dictionary(stored);
  dictionary.unpack_beyond(largest);
  return std::move(dictionary.content());
}

}  // namespace

Frames::Frames(InputBuffer& input, Kind kind)
    : input_(input),
      kind_(kind),
      decompressor_(kind == Kind::gzip ? Decompressor::gzip()
                                       : Decompressor::zstd(dictionary_in(input))) {}

std::size_t Frames::read(char* into, std::size_t size) {
  std::size_t written = 0;
  while (written == 0 && !damage_) {
    if (!in_frame_) {
      input_.skip_any_of({"\0", 1});  // Padding, as tape leaves it.
      if (input_.peek().empty()) return 0;
      begin_frame();
    }
    std::string_view ahead = input_.peek();
    const std::size_t offered = ahead.size();
    written = decompressor_->decompress(ahead, into, size);
    input_.skip(offered - ahead.size());
    output_size_ += written;

    const auto fail = [&](std::string_view cause, std::uint64_t doubtful_from) {
      damage_ = {
          fmt::format("the {} at byte {} of the file is {}",
                      kind_ == Kind::gzip ? "gzip member" : "zstd frame", frame_in_input_, cause),
          doubtful_from};
    };
    if (decompressor_->state() == Decompressor::State::ended) {
      in_frame_ = false;
    } else if (decompressor_->state() == Decompressor::State::damaged) {
      fail(fmt::format("corrupt ({})", decompressor_->damage()), frame_in_output_);
    } else if (offered == 0 && written == 0) {
      fail("cut short", output_size_);
    }
  }
  return written;
}

void Frames::resume() {
  // Before it failed, the library may have read on into the frames that follow.
  input_.go_back_to(frame_in_input_ + 1);
  input_.skip_to(kind_ == Kind::gzip ? gzip_magic : zstd_magic);
  in_frame_ = false;
  damage_.reset();
}

void Frames::begin_frame() {
  decompressor_->reset();
  in_frame_ = true;
  frame_in_input_ = input_.position();
  frame_in_output_ = output_size_;
}

}  // namespace verbatim
