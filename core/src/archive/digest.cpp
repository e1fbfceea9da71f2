#include "archive/digest.hpp"

#include <md5.h>
#include <sha1.h>
#include <sha2.h>

#include <algorithm>
#include <array>

#include "archive/header.hpp"
#include "system/loading.hpp"

namespace verbatim {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

constinit SystemLibrary digest_library(VERBATIM_MD_SONAME, "a record's digest");
#define LIBMD(name) VERBATIM_FUNCTION_OF(digest_library, name)

template <class Context>
std::string hash_with(const Source& source, void (*start)(Context*), auto update, auto end) {
  Context context;
  start(&context);
  source.stream([&](std::string_view bytes) {
    update(&context, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  });
  std::array<char, SHA512_DIGEST_STRING_LENGTH> hex{};
  return end(&context, hex.data());
}

std::string md5_of(const Source& source) {
  return hash_with(source, LIBMD(MD5Init), LIBMD(MD5Update), LIBMD(MD5End));
}

std::string sha1_of(const Source& source) {
  return hash_with(source, LIBMD(SHA1Init), LIBMD(SHA1Update), LIBMD(SHA1End));
}

std::string sha512_of(const Source& source) {
  return hash_with(source, LIBMD(SHA512Init), LIBMD(SHA512Update), LIBMD(SHA512End));
}

struct Algorithm {
  std::string_view name;
  std::size_t bits;
  std::string (*hash)(const Source&);
};

constexpr auto algorithms = std::to_array<Algorithm>({
    {"md5", 128, &md5_of},
    {"sha1", 160, &sha1_of},
    {"sha256", 256, [](const Source& source) { return source.content_hash(); }},
    {"sha512", 512, &sha512_of},
});

const Algorithm* algorithm_of(std::string_view digest) {
  std::string name = ascii_lower_case(digest.substr(0, digest.find(':')));
  std::erase(name, '-');
  const auto* found = std::ranges::find(algorithms, name, &Algorithm::name);
  return found != algorithms.end() && digest.find(':') != std::string_view::npos ? found : nullptr;
}

// The length of the digits tells their base.
std::optional<std::string> hex_in(std::string_view digest, const Algorithm& algorithm) {
  constexpr auto alphabets = std::to_array<std::string_view>(
      {hex_digits, "abcdefghijklmnopqrstuvwxyz234567",
       "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"});
  const std::string_view digits =
      digest.substr(0, digest.find('=')).substr(std::min(digest.find(':') + 1, digest.find('=')));
  for (std::size_t width = 4; width <= 6; ++width) {
    if (digits.size() != (algorithm.bits + width - 1) / width) continue;
    std::string hex;
    std::size_t bits = 0;
    std::size_t count = 0;
    for (const char digit : width < 6 ? ascii_lower_case(digits) : std::string(digits)) {
      const std::size_t value = alphabets[width - 4].find(digit);
      if (value == std::string_view::npos) return std::nullopt;
      bits = bits << width | value;
      for (count += width; count >= 4; count -= 4) hex += hex_digits[bits >> (count - 4) & 0xFU];
    }
    return hex.substr(0, algorithm.bits / 4);
  }
  return std::nullopt;
}

}  // namespace

std::string normal_digest(std::string_view digest) {
  const Algorithm* algorithm = algorithm_of(digest);
  const std::optional<std::string> hex =
      algorithm != nullptr ? hex_in(digest, *algorithm) : std::nullopt;
  return hex ? std::string(algorithm->name) + ':' + *hex : std::string(digest);
}

std::optional<bool> has_digest(const Source& bytes, std::string_view digest) {
  const Algorithm* algorithm = algorithm_of(digest);
  const std::optional<std::string> hex =
      algorithm != nullptr ? hex_in(digest, *algorithm) : std::nullopt;
  return hex ? std::optional(*hex == algorithm->hash(bytes)) : std::nullopt;
}

}  // namespace verbatim
