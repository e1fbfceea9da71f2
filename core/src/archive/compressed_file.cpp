#include "archive/compressed_file.hpp"

#include <zstd.h>

#include <algorithm>

namespace verbatim {
namespace {

// pzstd starts with a frame that holds only the size of the next.
bool is_zstd(std::string_view bytes) {
  return bytes.starts_with("\x28\xB5\x2F\xFD") || bytes.starts_with("\x50\x2A\x4D\x18");
}

}  // namespace

bool CompressedFile::starts_like_one(std::string_view bytes) {
  return bytes.starts_with(gzip_magic) || is_zstd(bytes);
}

CompressedFile::CompressedFile(std::string_view bytes)
    : rest_(bytes), zstd_(is_zstd(bytes) ? ZSTD_createDCtx() : nullptr, &ZSTD_freeDCtx) {
  if (is_zstd(bytes) && !zstd_) throw std::bad_alloc();
}

void CompressedFile::unpack_beyond(std::uint64_t size) {
  constexpr std::uint64_t step = 256U << 10U;
  std::size_t filled = content_.size();
  while (filled <= size && !is_whole() && damage_.empty()) {
    if (filled == content_.size()) content_.resize(filled + std::min(step - 1, size - filled) + 1);
    const bool has_input = !rest_.empty();
    const std::size_t room = content_.size() - filled;
    const std::size_t written =
        zstd_ ? decompress(&content_[filled], room) : inflate(&content_[filled], room);
    filled += written;
    if (!has_input && written == 0 && is_in_member_ && damage_.empty()) damage_ = "it is cut short";
  }
  content_.resize(filled);
}

std::size_t CompressedFile::inflate(char* into, std::size_t size) {
  const std::size_t written = gzip_.inflate(rest_, into, size);
  if (gzip_.state() == Inflater::State::damaged) damage_ = gzip_.damage();
  is_in_member_ = gzip_.state() != Inflater::State::ended;
  if (!is_in_member_) {
    gzip_.reset();
    rest_.remove_prefix(std::min(rest_.find_first_not_of('\0'), rest_.size()));  // Padding.
  }
  return written;
}

std::size_t CompressedFile::decompress(char* into, std::size_t size) {
  ZSTD_inBuffer input{rest_.data(), rest_.size(), 0};
  ZSTD_outBuffer output{into, size, 0};
  const std::size_t result = ZSTD_decompressStream(zstd_.get(), &output, &input);
  if (ZSTD_isError(result) != 0) damage_ = ZSTD_getErrorName(result);
  is_in_member_ = result != 0;
  rest_.remove_prefix(input.pos);
  return output.pos;
}

}  // namespace verbatim
