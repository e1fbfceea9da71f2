// One document's text, with what has been derived from it for writing citations.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "citation/text_fragment.hpp"
#include "quote/find_quote.hpp"
#include "quote/searchable_text.hpp"

namespace verbatim {

constexpr std::uint64_t least_context = 32;  // Code points on each side.

// A quote's place in the canonical text, and the same with its prefix and suffix.
struct QuoteInContext {
  Slice slice;
  Slice with_context;
};

class CitableText : public SearchableText {
 public:
  explicit CitableText(Reading& reading) : SearchableText(reading), url_(reading.url()) {}

  // With a context of `width` bytes, or of as many as it takes, and no fewer than 32 code points.
  QuoteInContext in_context(Slice slice, std::size_t width);
  QuoteInContext in_context(Slice slice);

  // Where the source is on the web, if that is other than its reading says.
  void set_url(std::string_view url) { url_ = url; }
  // Adds the fields of a citation from `format` to `target`.
  void add_citation(Record& record, const QuoteInContext& quotation, const RecordOptions& options);

 private:
  std::string url_of(Slice slice);
  Record target_of(const QuoteInContext& quotation, OffsetUnit unit);

  std::string url_;
  std::optional<TextFragments> fragments_;
};

// Adds `match`, and `errors` or `omitted` if the occurrence has those.
void add_match(Record& record, CitableText& text, MatchLevel match, const Occurrence& occurrence,
               OffsetUnit unit);

// Hands over the citation of each occurrence, which starts with the fields of `head`.
void cite_finding(CitableText& text, const QuoteMatches& finding, const Record& head,
                  const RecordOptions& options, const std::function<void(Record)>& take);

}  // namespace verbatim
