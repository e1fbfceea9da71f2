#include "archive/decompressor.hpp"

#include <brotli/decode.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <limits>
#include <new>

#include "system/loading.hpp"
#include "system/zstd.hpp"

namespace verbatim {
namespace {

constinit SystemLibrary brotli_library(VERBATIM_BROTLIDEC_SONAME, "a body in brotli");
#define BROTLI(name) VERBATIM_FUNCTION_OF(brotli_library, name)

class Inflater : public Decompressor {
 public:
  explicit Inflater(int window_bits) {
    if (inflateInit2(&stream_, window_bits) != Z_OK) throw std::bad_alloc();
  }
  ~Inflater() override { inflateEnd(&stream_); }

  std::size_t decompress(std::string_view& input, char* into, std::size_t size) override {
    constexpr std::size_t most = std::numeric_limits<uInt>::max();
    const auto offered = static_cast<uInt>(std::min(input.size(), most));
    const auto room = static_cast<uInt>(std::min(size, most));
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
    stream_.avail_in = offered;
    stream_.next_out = reinterpret_cast<Bytef*>(into);
    stream_.avail_out = room;
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_BUF_ERROR) status == Z_STREAM_END ? end() : fail(stream_.msg);
    input.remove_prefix(offered - stream_.avail_in);
    return room - stream_.avail_out;
  }

 private:
  void restart() override { inflateReset(&stream_); }

  z_stream stream_{};
};

class Zstd : public Decompressor {
 public:
  explicit Zstd(std::string_view dictionary) {
    if (!context_) throw std::bad_alloc();
    if (dictionary.empty()) return;
    // If it is damaged, each frame that needs it says so. zstd calls that a lack of memory too.
    errno = 0;
    const std::size_t result =
        ZSTD(ZSTD_DCtx_loadDictionary)(context_.get(), dictionary.data(), dictionary.size());
    if (ZSTD(ZSTD_isError)(result) != 0 && errno == ENOMEM) throw std::bad_alloc();
  }

  std::size_t decompress(std::string_view& input, char* into, std::size_t size) override {
    ZSTD_inBuffer from{input.data(), input.size(), 0};
    ZSTD_outBuffer to{into, size, 0};
    const std::size_t result = ZSTD(ZSTD_decompressStream)(context_.get(), &to, &from);
    if (ZSTD(ZSTD_getErrorCode)(result) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    if (ZSTD(ZSTD_isError)(result) != 0) fail(ZSTD(ZSTD_getErrorName)(result));
    if (result == 0) end();
    input.remove_prefix(from.pos);
    return to.pos;
  }

 private:
  void restart() override { ZSTD(ZSTD_DCtx_reset)(context_.get(), ZSTD_reset_session_only); }

  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD(ZSTD_createDCtx)(),
                                                                ZSTD(ZSTD_freeDCtx)};
};

class Brotli : public Decompressor {
 public:
  std::size_t decompress(std::string_view& input, char* into, std::size_t size) override {
    if (!decoder_) decoder_.reset(BROTLI(BrotliDecoderCreateInstance)(nullptr, nullptr, nullptr));
    if (!decoder_) throw std::bad_alloc();
    std::size_t unread = input.size();
    std::size_t room = size;
    const auto* from = reinterpret_cast<const std::uint8_t*>(input.data());
    auto* to = reinterpret_cast<std::uint8_t*>(into);
    const BrotliDecoderResult result =
        BROTLI(BrotliDecoderDecompressStream)(decoder_.get(), &unread, &from, &room, &to, nullptr);
    if (result == BROTLI_DECODER_RESULT_ERROR) {
      const BrotliDecoderErrorCode code = BROTLI(BrotliDecoderGetErrorCode)(decoder_.get());
      if (code <= BROTLI_DECODER_ERROR_ALLOC_CONTEXT_MODES &&
          code >= BROTLI_DECODER_ERROR_ALLOC_BLOCK_TYPE_TREES) {
        throw std::bad_alloc();
      }
      fail(BROTLI(BrotliDecoderErrorString)(code));
    }
    if (result == BROTLI_DECODER_RESULT_SUCCESS) end();
    input.remove_prefix(input.size() - unread);
    return size - room;
  }

 private:
  void restart() override { decoder_.reset(); }

  std::unique_ptr<BrotliDecoderState, decltype(&BrotliDecoderDestroyInstance)> decoder_{
      nullptr, BROTLI(BrotliDecoderDestroyInstance)};
};

}  // namespace

std::unique_ptr<Decompressor> Decompressor::gzip() {
  return std::make_unique<Inflater>(MAX_WBITS + 16);
}
std::unique_ptr<Decompressor> Decompressor::zlib() { return std::make_unique<Inflater>(MAX_WBITS); }
std::unique_ptr<Decompressor> Decompressor::deflate() {
  return std::make_unique<Inflater>(-MAX_WBITS);
}
std::unique_ptr<Decompressor> Decompressor::zstd(std::string_view dictionary) {
  return std::make_unique<Zstd>(dictionary);
}
std::unique_ptr<Decompressor> Decompressor::brotli() { return std::make_unique<Brotli>(); }

}  // namespace verbatim
