#include <sodium/crypto_hash_sha256.h>

#include "source/sha256.hpp"

namespace verbatim {

struct Sha256::State : crypto_hash_sha256_state {};

// Hashing needs no sodium_init(), which would only add to the start-up time.
Sha256::Sha256() : state_(std::make_unique<State>()) { crypto_hash_sha256_init(state_.get()); }

Sha256::~Sha256() = default;

void Sha256::update(std::string_view bytes) {
  crypto_hash_sha256_update(state_.get(), reinterpret_cast<const unsigned char*>(bytes.data()),
                            bytes.size());
}

Sha256::Digest Sha256::finish_digest() {
  Digest digest{};
  crypto_hash_sha256_final(state_.get(), digest.data());
  return digest;
}

}  // namespace verbatim
