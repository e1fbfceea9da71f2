#include "store/pieces.hpp"

#include <memory>
#include <new>

#include "system/zstd.hpp"

namespace verbatim {
namespace {

constexpr int compression_level = 3;

// Setting up a context costs more than a small source does, so each thread keeps its own.
class Compressor {
 public:
  Compressor() {
    if (!context_) throw std::bad_alloc();
    ZSTD(ZSTD_CCtx_setParameter)(context_.get(), ZSTD_c_compressionLevel, compression_level);
    ZSTD(ZSTD_CCtx_setParameter)(context_.get(), ZSTD_c_checksumFlag, 1);
  }

  std::string compress(std::string_view piece) {
    const std::size_t size =
        ZSTD(ZSTD_compress2)(context_.get(), frame_.get(), capacity, piece.data(), piece.size());
    // With this much room, a lack of memory is the only cause.
    if (ZSTD(ZSTD_isError)(size) != 0) throw std::bad_alloc();
    return {frame_.get(), size};
  }

 private:
  static constexpr std::size_t capacity = ZSTD_COMPRESSBOUND(piece_bytes);

  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD(ZSTD_createCCtx)(),
                                                                ZSTD(ZSTD_freeCCtx)};
  std::unique_ptr<char[]> frame_ = std::make_unique_for_overwrite<char[]>(capacity);
};

}  // namespace

void cut_into_pieces(const Source& source, const std::function<void(std::string_view)>& take) {
  std::string begun;
  std::uint64_t left = source.size();
  source.stream([&](std::string_view bytes) {
    while (!bytes.empty()) {
      const std::string_view part = bytes.substr(0, piece_bytes - begun.size());
      bytes.remove_prefix(part.size());
      left -= part.size();
      if (begun.size() + part.size() < piece_bytes && left > 0) {
        begun += part;
      } else {
        take(begun.empty() ? part : std::string_view(begun += part));
        begun.clear();
      }
    }
  });
}

std::string compress(std::string_view piece) {
  thread_local Compressor compressor;
  return compressor.compress(piece);
}

bool decompress(std::string_view frame, char* into, std::size_t size) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(
      ZSTD(ZSTD_createDCtx)(), ZSTD(ZSTD_freeDCtx));
  if (!context) throw std::bad_alloc();
  return ZSTD(ZSTD_decompressDCtx)(context.get(), into, size, frame.data(), frame.size()) == size;
}

}  // namespace verbatim
