// What the engine has asked for, and how that can fail. See ocr/protocol.hpp.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "layout/geometry.hpp"
#include "ocr/protocol.hpp"

namespace verbatim::recognizer {

using layout::Matrix;
using layout::Rect;

struct Job {
  std::uint64_t page = 1;
  std::uint64_t side = 0;
  std::uint64_t most_pixels = 0;
  std::string languages;
  std::vector<Rect> regions;
};

class Failure : public std::runtime_error {
 public:
  Failure(int exit_code, const std::string& cause)
      : std::runtime_error(cause), exit_code_(exit_code) {}

  [[nodiscard]] int exit_code() const { return exit_code_; }

 private:
  int exit_code_;
};

}  // namespace verbatim::recognizer
