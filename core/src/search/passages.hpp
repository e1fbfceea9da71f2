#pragma once

#include <string>
#include <vector>
#include <verbatim/document.hpp>

#include "document/reading.hpp"

namespace verbatim {

// The unit that search ranks: a chunk of one section of a document.
struct Passage {
  Slice slice;
  std::vector<Slice> headings = {};  // The outermost first.
  // Only on its way into the index, where each is a Column.
  std::string terms = {};
  std::string stems = {};
  std::string about = {};
};

struct Passages {
  std::string language = {};
  std::vector<Passage> all = {};
};

// Throws what the document throws.
Passages passages_of(Document& document);

// The title and the headings above a passage, as far as they are indexed.
std::string subject_of(Reading& reading, const Passage& passage);

}  // namespace verbatim
