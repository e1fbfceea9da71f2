#pragma once

#include <optional>
#include <string>
#include <verbatim/document.hpp>
#include <verbatim/export.hpp>
#include <verbatim/offsets.hpp>

namespace verbatim {

struct MarkdownOptions {
  bool main = false;                // Only the main content.
  std::optional<Range> range = {};  // Only this much of the canonical text.
  OffsetUnit offset_unit = OffsetUnit::codepoint;
};

// The document as GitHub-flavoured Markdown, with no line end after its last line. Its own text is
// escaped, and there is no raw HTML and no link that would run code. Throws what the document
// throws, or a usage Error if the range is not in the text.
VERBATIM_API std::string markdown(Document& document, const MarkdownOptions& options = {});

}  // namespace verbatim
