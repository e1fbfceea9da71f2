#pragma once

#include <string>

#include "text/landmarks.hpp"
#include "text/source_map.hpp"

namespace verbatim {

struct CanonicalText {
  std::string text;
  SourceMap map;  // Empty, if it was not asked for.
  Landmarks landmarks;

  friend bool operator==(const CanonicalText&, const CanonicalText&) = default;
};

enum class WithMap : bool { no, yes };

}  // namespace verbatim
