// What a source that no adapter has claimed looks like, so that its message can say what to do.
// Nothing is read as a format because of this.
//
// The engine knows only the containers that it opens. The rest is said by the last resort, in the
// near misses of its detectors that rank below its claim. One that is named "missing-<id>" stands
// in for the plugin <id>, and is asked only if that is not loaded.
#pragma once

#include <optional>
#include <string>

#include "registry/registry.hpp"

namespace verbatim {

// Whether a detector is one of those, and so has no say in detection.
inline bool only_describes(const RankedDetector& detector) { return detector.info().priority < 0; }

// Whether bytes that are not UTF-8 start as a well-known kind of file does that is not text in any
// other encoding either.
bool has_binary_signature(const SourceView& source, const Registry& registry);

// Such as "it looks like a PNG image; ...", if the source is of a well-known kind.
std::optional<std::string> describe_appearance(const SourceView& source, const Registry& registry);

}  // namespace verbatim
