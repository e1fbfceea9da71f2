#include "source/sha256.hpp"

#include <sodium/utils.h>

namespace verbatim {

std::string Sha256::finish() {
  const Digest digest = finish_digest();
  std::array<char, 2 * sizeof digest + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

std::string sha256(std::string_view bytes) {
  Sha256 hash;
  hash.update(bytes);
  return hash.finish();
}

}  // namespace verbatim
