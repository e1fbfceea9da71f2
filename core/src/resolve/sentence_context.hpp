// Whether the sentence around a quote is still the one that was cited.
#pragma once

#include <string>
#include <string_view>

#include "resolve/saved_citation.hpp"
#include "text/slice.hpp"

namespace verbatim {

// The words of a quote's sentence before and after it. They may be known only in part.
struct SentenceContext {
  std::string before;
  std::string after;
  bool has_start = true;
  bool has_end = true;
};

SentenceContext sentence_context_of(std::string_view text, Slice slice);
// As far as its prefix and suffix hold it.
SentenceContext sentence_context_in(const SavedCitation& citation);

bool has_other_sentence(std::string_view text, Slice slice, const SentenceContext& old);

}  // namespace verbatim
