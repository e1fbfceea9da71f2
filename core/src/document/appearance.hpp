// What a source that no adapter has claimed looks like, so that its message can say what to do.
// Nothing is read as a format because of this.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "registry/registry.hpp"

namespace verbatim {

// Whether the bytes start as a well-known kind of file does that is not text in any encoding.
bool has_binary_signature(std::string_view bytes);

// Such as "it looks like a PNG image, which ...", if the source is of a well-known kind.
std::optional<std::string> describe_appearance(const SourceView& source, const Registry& registry);

}  // namespace verbatim
