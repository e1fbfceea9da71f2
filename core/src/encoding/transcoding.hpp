#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>

#include "encoding/labels.hpp"
#include "text/address_space.hpp"

namespace verbatim {

// A source turned into UTF-8, and the way from positions in one to positions in the other. A byte
// order mark stays, as U+FEFF, so that every byte of the original is accounted for.
class Transcoding {
 public:
  // Bytes that do not decode become U+FFFD, and a warning whose span counts the original. A NUL
  // gets that warning too, and becomes U+007F, which adapters take and canonical text leaves out.
  Transcoding(std::string_view original, const Encoding& encoding, std::vector<Warning>& warnings);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] bool had_nul() const { return had_nul_; }

  [[nodiscard]] Span to_original(Extent decoded) const;
  // The characters that lie wholly within a span of the original.
  [[nodiscard]] Extent to_decoded(Span original) const;

 private:
  static constexpr std::size_t block = 64;

  void append(char32_t code, std::size_t width);
  [[nodiscard]] std::uint64_t original_at(std::size_t decoded) const;
  [[nodiscard]] std::size_t first_at_or_after(std::uint64_t original) const;

  std::string text_;
  bool had_nul_ = false;
  // For each byte of `text_`: how many original bytes the character that starts there took, or 0.
  std::vector<std::uint8_t> widths_;
  std::vector<std::uint64_t> before_block_;  // The sum of the widths before each block of them.
};

}  // namespace verbatim
