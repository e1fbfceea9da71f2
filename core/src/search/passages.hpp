#pragma once

#include <optional>
#include <string>
#include <vector>
#include <verbatim/document.hpp>

#include "cache/packing.hpp"
#include "search/byline.hpp"

namespace verbatim {

// The unit that search ranks: a chunk of one section of a document.
struct Passage {
  Slice slice;
  std::vector<Slice> headings = {};  // The outermost first.
  // Only on its way into the index, where each is a Column.
  std::string terms = {};
  std::string stems = {};
  std::string about = {};

  [[nodiscard]] std::uint64_t bytes() const {
    return sizeof *this + terms.size() + stems.size() + about.size();
  }
};

struct Passages {
  std::string language = {};
  Byline byline = {};
  std::vector<Passage> all = {};
  std::optional<PackedRendition> rendition = {};  // If the store is to keep it.
};

// They are paid for from its budget. Throws what the document throws.
Passages passages_of(Document& document, bool with_rendition = true);

// The title and the headings above a passage, as far as they are indexed.
std::string subject_of(const Rendition& rendition, const Passage& passage);

}  // namespace verbatim
