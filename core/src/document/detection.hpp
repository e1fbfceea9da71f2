#pragma once

#include <string_view>

#include "document/decoded_source.hpp"
#include "registry/registry.hpp"

namespace verbatim {

// Runs the detectors in order until one claims the source. A `format` that is not empty takes
// their place, but cannot make a text adapter take what is not text.
Detection detect(const DecodedSource& source, const Registry& registry, std::string_view format);

// What each detector says, also those after the one that claims.
List explain_detection(const SourceView& source, const Registry& registry);

}  // namespace verbatim
