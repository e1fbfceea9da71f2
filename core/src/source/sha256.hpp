#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

namespace verbatim {

// The build chooses the library behind it: sha256_sodium.cpp or sha256_openssl.cpp.
class Sha256 {
 public:
  Sha256();
  ~Sha256();

  void update(std::string_view bytes);
  // The digest in lower-case hex. Ends the computation.
  std::string finish();

 private:
  using Digest = std::array<unsigned char, 32>;
  struct State;

  Digest finish_digest();

  std::unique_ptr<State> state_;
};

std::string sha256(std::string_view bytes);

}  // namespace verbatim
