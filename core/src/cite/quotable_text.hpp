// One document's text, with what has been derived from it for finding and citing quotes.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "cite/approximate.hpp"
#include "cite/loose_text.hpp"
#include "cite/match_text.hpp"
#include "cite/text_fragment.hpp"
#include "document/reading.hpp"
#include "text/boundaries.hpp"

namespace verbatim {

constexpr std::uint64_t least_context = 32;  // Code points on each side.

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
  const LooseText& loose() { return loose_ ? *loose_ : loose_.emplace(reading_); }
  Boundaries& graphemes() { return graphemes_; }

  // Where a match form stands, exact or folded, as whole graphemes.
  std::vector<Slice> find(std::string_view form, Match match);
  // The whole graphemes behind a part of the folded text, without space at their ends.
  Slice unfolded(Slice slice);

  // With a context of `width` bytes, or of as many as it takes, and no fewer than 32 code points.
  Quotation quotation(Slice slice, std::size_t width);
  Quotation quotation(Slice slice);

  // Where the source is on the web, if that is other than its reading says.
  void set_url(std::string_view url) { url_ = url; }
  // Adds the fields of a citation from `format` to `target`.
  void add_citation(Record& record, const Quotation& quotation, const RecordOptions& options);

 private:
  std::string url_of(Slice slice);
  Record target_of(const Quotation& quotation, OffsetUnit unit);

  Reading& reading_;
  std::string_view text_;
  Boundaries graphemes_;
  std::optional<MatchText> exact_;
  std::optional<MatchText> folded_;
  std::optional<LooseText> loose_;
  std::string url_;
  std::optional<TextFragments> fragments_;
};

}  // namespace verbatim
