#pragma once

#include <string>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/export.hpp>
#include <verbatim/offsets.hpp>

namespace verbatim {

// A self-contained web page that shows a document's outline, text and source side by side, and
// opens at the first of the `marked` ranges. Nothing in the document runs or loads there. Throws
// what the document throws, or a usage Error if a range is not in the text.
VERBATIM_API std::string view(Document& document, const std::vector<Range>& marked = {},
                              OffsetUnit unit = OffsetUnit::codepoint);

}  // namespace verbatim
