#pragma once

#include <string>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/offsets.hpp>

namespace verbatim {

// The unit that search ranks: a chunk of a document.
struct Passage {
  Range bytes;  // Of the canonical text.
  std::vector<std::string> headings;
  std::string terms = {};  // Only on its way into the index.
};

// Throws what the document throws.
std::vector<Passage> passages_of(Document& document);

}  // namespace verbatim
