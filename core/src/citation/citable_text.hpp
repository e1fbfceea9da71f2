// One document's text, with what has been derived from it for writing citations.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "citation/citation.hpp"
#include "citation/text_fragment.hpp"
#include "quote/searchable_text.hpp"
#include "structure/outline.hpp"

namespace verbatim {

constexpr std::uint64_t least_context = 32;  // Code points on each side.

// A quote's place in the canonical text, and the same with its prefix and suffix.
struct QuoteInContext {
  Slice slice;
  Slice with_context;
};

// How the words at that place differ from those that were asked for.
struct MatchQuality {
  MatchLevel level = MatchLevel::exact;
  std::uint64_t errors = 0;
  std::vector<Slice> omitted = {};
};

inline MatchQuality quality_of(MatchLevel level, const Occurrence& occurrence) {
  return {level, occurrence.errors, occurrence.omitted};
}

class CitableText : public SearchableText {
 public:
  explicit CitableText(Reading& reading, const Needs& also = {})
      : SearchableText(reading, also), url_(reading.url()) {}

  // With a context of `width` bytes, or of as many as it takes, and no fewer than 32 code points.
  QuoteInContext in_context(Slice slice, std::size_t width);
  QuoteInContext in_context(Slice slice);

  // Where the source is on the web, if that is other than its reading says.
  void set_url(std::string_view url) { url_ = url; }

  const Outline& outline();

  Citation cite(const QuoteInContext& place, const MatchQuality& quality,
                const RecordOptions& options);

 private:
  std::vector<std::string> headings_above(Slice slice);
  std::string url_of(Slice slice, std::size_t page);
  Target target_of(const QuoteInContext& place, OffsetUnit unit);

  std::string url_;
  std::optional<Outline> outline_;
  std::optional<TextFragments> fragments_;
};

}  // namespace verbatim
