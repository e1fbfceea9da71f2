// One document's text, with what has been derived from it for finding and citing quotes.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "cite/approximate.hpp"
#include "cite/match_text.hpp"
#include "document/reading.hpp"
#include "text/boundaries.hpp"

namespace verbatim {

// A quote's place in the canonical text, and the same with its prefix and suffix.
struct Quotation {
  Slice slice;
  Slice with_context;
};

class QuotableText {
 public:
  explicit QuotableText(Reading& reading);

  [[nodiscard]] Reading& reading() const { return reading_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  const MatchText& match_text(Match match);
  Boundaries& graphemes() { return graphemes_; }

  // Where a match form stands, exact or folded, as whole graphemes.
  std::vector<Slice> find(std::string_view form, Match match);
  // The whole graphemes behind a part of the folded text, without space at their ends.
  Slice unfolded(Slice slice);

  // With a context of `width` bytes, or of as many as it takes, and no fewer than 32 code points.
  Quotation quotation(Slice slice, std::size_t width);
  Quotation quotation(Slice slice);

  // Adds the fields of a citation from `format` to `target`.
  void add_citation(Record& record, const Quotation& quotation, const RecordOptions& options);

 private:
  Record target_of(const Quotation& quotation, OffsetUnit unit);

  Reading& reading_;
  std::string_view text_;
  Boundaries graphemes_;
  std::optional<MatchText> exact_;
  std::optional<MatchText> folded_;
};

}  // namespace verbatim
