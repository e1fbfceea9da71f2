#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>
#include <verbatim/offsets.hpp>

namespace verbatim {

// How long some UTF-8 is in a unit.
std::uint64_t length_in(OffsetUnit unit, std::string_view text);

// Converts between byte positions in a text and offsets in one unit, in constant or log time.
class OffsetIndex {
 public:
  OffsetIndex(std::string_view text, OffsetUnit unit);

  [[nodiscard]] OffsetUnit unit() const { return unit_; }
  [[nodiscard]] std::uint64_t offset_of(std::size_t byte) const;
  // Nothing if the offset is past the end, or inside a character.
  [[nodiscard]] std::optional<std::size_t> byte_at(std::uint64_t offset) const;

 private:
  static constexpr std::size_t block = 128;

  std::string_view text_;
  OffsetUnit unit_;
  std::vector<std::uint64_t> before_block_;
};

struct LineAndColumn {
  std::uint64_t line = 1;
  std::uint64_t column = 1;  // In code points.
};

// Finds lines and columns. It reads the text once, and little more for a position that goes back.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_(text) {}

  LineAndColumn at(std::size_t position);

 private:
  static constexpr std::size_t block = 1024;

  void advance_to(std::size_t end);

  std::string_view text_;
  std::vector<LineAndColumn> at_block_;  // For each block that has been reached.
  std::size_t position_ = 0;
  LineAndColumn place_;
};

}  // namespace verbatim
