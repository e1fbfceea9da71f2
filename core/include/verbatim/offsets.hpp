// Positions in a source and in its canonical text. All are zero-based and half-open.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <verbatim/export.hpp>

namespace verbatim {

// Bytes of the source, as it was given.
struct Span {
  std::uint64_t start = 0;
  std::uint64_t end = 0;

  friend bool operator==(const Span&, const Span&) = default;
};

// Bytes of a part: something that is derived from the source, such as a member of a ZIP file.
struct PartSpan {
  std::string name;
  std::uint64_t start = 0;
  std::uint64_t end = 0;

  friend bool operator==(const PartSpan&, const PartSpan&) = default;
};

// Canonical text, counted in an OffsetUnit.
struct Range {
  std::uint64_t start = 0;
  std::uint64_t end = 0;

  friend bool operator==(const Range&, const Range&) = default;
};

enum class OffsetUnit { codepoint, utf16, byte };

VERBATIM_API std::string_view name_of(OffsetUnit unit);

// Throws a usage Error for an unknown name.
VERBATIM_API OffsetUnit offset_unit_named(std::string_view name);

}  // namespace verbatim
