// A saved citation in the forms in which it is looked for, beside the text that is searched.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "quote/searchable_text.hpp"
#include "resolve/saved_citation.hpp"

namespace verbatim {

// Bounds the work for one citation: of each kind of place, so many are ranked.
constexpr std::size_t most_candidates = 64;
// The characters of context next to the quote by which its place is looked up.
constexpr std::size_t context_key_length = 24;

// Its slices and positions are of the folded text, unless they are called canonical.
struct AnchorQuery {
  AnchorQuery(SearchableText& searched, const SavedCitation& saved);

  // The text on either side of a position, without the space next to it.
  [[nodiscard]] std::string_view before(std::size_t at) const;
  [[nodiscard]] std::string_view after(std::size_t at) const;
  // The bytes of context that stand around a slice unchanged.
  [[nodiscard]] std::size_t agreement_around(Slice slice) const;

  // Where the quote would start or end, by the likeliest copies of the context on that side.
  [[nodiscard]] std::vector<std::size_t> starts_after_prefix() const;
  [[nodiscard]] std::vector<std::size_t> ends_before_suffix() const;
  // What lies between each of those starts and the next end, if that is near. May be empty.
  [[nodiscard]] std::vector<Slice> between_contexts() const;

  // Keeps the slices that agree with the context for longest, then those nearest to the old place.
  void keep_likeliest(std::vector<Slice>& slices,
                      const std::function<std::size_t(Slice)>& agreement) const;

  SearchableText& text;
  const SavedCitation& citation;
  const NormalizedText& folded;
  std::string exact;
  std::string quote;
  std::uint64_t length;  // Of the quote, in characters.
  std::string written_prefix;
  std::string written_suffix;
  std::string prefix;
  std::string suffix;
};

std::uint64_t distance_from_old_place(SearchableText& text, const SavedCitation& citation,
                                      Slice canonical);

// "15 mg" does not stand intact in "115 mg". This takes in what its first and last words have grown
// by. A quote that was cut from a word may still be cut from the same word.
Slice with_grown_words(std::string_view text, const SavedCitation& citation, Slice canonical);

}  // namespace verbatim
