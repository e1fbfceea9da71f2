#pragma once

#include <optional>
#include <string>

#include "text/landmarks.hpp"
#include "text/source_map.hpp"

namespace verbatim {

struct CanonicalText {
  std::string text;
  SourceMap map;  // Empty, if it was not asked for.
  Landmarks landmarks;

  // As SourceMap::slice_within, but of whole characters.
  [[nodiscard]] std::optional<Slice> slice_within(Extent extent) const;

  friend bool operator==(const CanonicalText&, const CanonicalText&) = default;
};

enum class WithMap : bool { no, yes };

}  // namespace verbatim
