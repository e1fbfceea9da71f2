#pragma once

#include "pdf/document.hpp"
#include "pdf/file/navigation.hpp"

namespace verbatim::pdf {

// Unless the tags name headings, finds them by the outline, or else by their larger type.
void find_headings(Document& document, std::span<const OutlineEntry> outline);

}  // namespace verbatim::pdf
