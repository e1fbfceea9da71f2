// Checks citations against the source that they cite: do these bytes say these words?
#pragma once

#include <optional>
#include <vector>

#include "citation/citable_text.hpp"
#include "resolve/byte_index.hpp"
#include "resolve/markers.hpp"
#include "resolve/saved_citation.hpp"

namespace verbatim {

// What a citation's bytes say today.
struct Verification {
  std::optional<QuoteInContext> place = {};  // Nothing if they give no text.
  bool is_quote = false;
  bool is_renewed = false;  // It is the quote, but something else in the citation was not so.
};

class Verifier {
 public:
  explicit Verifier(CitableText& text) : text_(text) {}

  // Nothing if the citation is of another source, or names no bytes that could spell its words.
  std::optional<Verification> verify(const SavedCitation& citation);

  // Whether a slice cuts no word or figure, except as the citation's own context shows it cut.
  bool edges_hold(Slice slice, const SavedCitation& citation);

 private:
  std::optional<Verification> verify_at_range(const SavedCitation& citation);
  Verification verify_bytes(std::vector<PartSpan> bytes, const SavedCitation& citation);

  // Only a citation whose range no longer holds needs these.
  const Markers& markers();
  const ByteIndex& byte_index();

  CitableText& text_;
  std::optional<Markers> markers_;
  std::optional<ByteIndex> byte_index_;
};

}  // namespace verbatim
