#pragma once

#include <string>
#include <vector>
#include <verbatim/document.hpp>

#include "text/canonical_text.hpp"

namespace verbatim {

// The unit that search ranks: a chunk of one section of a document.
struct Passage {
  Slice slice;
  std::vector<Slice> headings = {};  // The outermost first.
  std::string terms = {};            // Only on its way into the index.
};

// Throws what the document throws.
std::vector<Passage> passages_of(Document& document);

}  // namespace verbatim
