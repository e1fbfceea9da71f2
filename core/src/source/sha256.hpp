#pragma once

#include <sodium/crypto_hash_sha256.h>

#include <string>
#include <string_view>

namespace verbatim {

class Sha256 {
 public:
  Sha256();
  void update(std::string_view bytes);
  // The digest in lower-case hex. Ends the computation.
  std::string finish();

 private:
  crypto_hash_sha256_state state_{};
};

std::string sha256(std::string_view bytes);

}  // namespace verbatim
