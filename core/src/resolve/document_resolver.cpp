#include "resolve/document_resolver.hpp"

#include <algorithm>
#include <string>

#include "quote/find_quote.hpp"
#include "quote/substrings.hpp"
#include "resolve/earlier_transcripts.hpp"
#include "resolve/reanchor.hpp"

namespace verbatim {
namespace {

// The characters that differ, and at least one. Between very long texts, all are taken to.
std::uint64_t errors_between(std::string_view quote, std::string_view words) {
  constexpr std::uint64_t most_comparisons = std::uint64_t{1} << 32U;
  const std::string one = normalized(quote, MatchLevel::exact);
  const std::string other = normalized(words, MatchLevel::exact);
  if (one.size() * other.size() > most_comparisons) {
    return std::max(length_in(OffsetUnit::codepoint, one), length_in(OffsetUnit::codepoint, other));
  }
  return std::max<std::uint64_t>(ApproximateMatcher(one, 0).errors_in(other), 1);
}

// How the citation's `quote` matches the words of a slice. Nothing if it does not lead there.
std::optional<MatchQuality> quality_of_quote(CitableText& text, const SavedCitation& saved,
                                             Slice slice) {
  const std::string& quote = *saved.quote;
  if (quote.empty()) return std::nullopt;
  for (const MatchLevel level : {MatchLevel::exact, MatchLevel::folded}) {
    if (normalized(quote, level) == normalized(slice.of(text.text()), level)) {
      return MatchQuality{level};
    }
  }
  const auto [level, occurrences] = find_quote(text, quote, {.max_errors = saved.errors});
  const auto here = std::ranges::find(occurrences, slice, &Occurrence::slice);
  if (here == occurrences.end()) return std::nullopt;
  return quality_of(level, *here);
}

// What the citation says of its match, with those omissions that still stand in the slice.
MatchQuality saved_quality(std::string_view text, const SavedCitation& saved, Slice slice) {
  MatchQuality quality{saved.match, std::max<std::uint64_t>(saved.errors, 1)};
  std::size_t from = slice.start;
  for (const std::string& words : saved.omitted) {
    const std::size_t at = find_text(text.substr(0, slice.end), words, from);
    if (at == std::string_view::npos) continue;
    from = at + words.size();
    quality.omitted.push_back({at, from});
  }
  return quality;
}

}  // namespace

// A citation that was made from an inexact quote does not become exact by being checked, and a
// `quote` that is not borne out is corrected.
Citation DocumentResolver::cite_again(const SavedCitation& saved, const QuoteInContext& place,
                                      const MatchQuality& found, const RecordOptions& options) {
  MatchQuality quality = found;
  std::optional<std::string> quote = saved.quote;
  if (!saved.quote || found.level == MatchLevel::fuzzy) {
    if (saved.match > found.level) quality = saved_quality(text_.text(), saved, place.slice);
  } else if (const auto borne_out = quality_of_quote(text_, saved, place.slice)) {
    quality = *borne_out;
  } else {
    quality = {};
    quote = place.slice.of(text_.text());
  }
  Citation citation = text_.cite(place, quality, options);
  citation.quote = std::move(quote);
  return citation;
}

Resolution DocumentResolver::resolve(const SavedCitation& saved, const Options& options) {
  const std::optional<Verification> verification = verifier_.verify(saved);
  if (verification && (verification->is_quote || !is_in_other_transcript(saved))) {
    return resolve_by_bytes(saved, *verification, options);
  }
  return resolve_by_search(saved, options);
}

std::optional<Resolution> DocumentResolver::resolve_if_verified(const SavedCitation& saved,
                                                                const Options& options) try {
  const std::optional<Verification> verification = verifier_.verify(saved);
  if (!verification || !verification->is_quote) return std::nullopt;
  return resolve_by_bytes(saved, *verification, options);
} catch (const Error& error) {
  if (error.code() != "no-text") throw;
  return std::nullopt;
}

Resolution DocumentResolver::resolve_by_bytes(const SavedCitation& saved,
                                              const Verification& verification,
                                              const Options& options) {
  using enum Resolution::Status;
  Resolution resolution{.source = reading().source().name()};
  if (!verification.place) return resolution;
  const QuoteInContext place = *verification.place;
  MatchQuality quality;
  if (!verification.is_quote) {
    quality = {MatchLevel::fuzzy, errors_between(saved.exact, place.slice.of(text_.text()))};
  }
  resolution.status = verification.is_quote ? verified : changed;
  resolution.is_renewed = verification.is_renewed;
  resolution.citation = cite_again(saved, place, quality, options.records);
  return resolution;
}

Resolution DocumentResolver::resolve_by_search(const SavedCitation& saved, const Options& options) {
  using enum Resolution::Status;
  Resolution resolution{.source = reading().source().name()};
  const std::optional<Anchor> anchor = reanchor(text_, saved, options.max_errors);
  if (!anchor) return resolution;
  resolution.status = anchor->quality.level == MatchLevel::fuzzy ? changed : moved;
  resolution.has_other_sentence =
      resolution.status == moved &&
      has_other_sentence(text_.text(), anchor->place.slice,
                         options.sentence ? *options.sentence : sentence_context_in(saved));
  resolution.citation = cite_again(saved, anchor->place, anchor->quality, options.records);
  return resolution;
}

// The bytes of a transcript that is not at hand say nothing of this one. So the words count, if
// they stand where the citation's first box is.
bool DocumentResolver::is_in_other_transcript(const SavedCitation& saved) {
  if (transcribed_pages(saved.parts).empty() || !saved.box ||
      saved.text_hash == reading().text_hash()) {
    return false;
  }
  const std::optional<Anchor> anchor = reanchor(text_, saved, 0);
  if (!anchor) return false;
  const auto lines =
      reading().render().landmarks.lines_of(trimmed(text_.text(), anchor->place.slice));
  const float x = (saved.box->x0 + saved.box->x1) / 2;
  const float y = (saved.box->y0 + saved.box->y1) / 2;
  return !lines.empty() && lines[0].page == saved.box->page && lines[0].x0 <= x &&
         x <= lines[0].x1 && lines[0].y0 <= y && y <= lines[0].y1;
}

std::optional<SentenceContext> DocumentResolver::sentence_of(const SavedCitation& saved) {
  const std::optional<Verification> verification = verifier_.verify(saved);
  if (!verification || !verification->is_quote) return std::nullopt;
  return sentence_context_of(text_.text(), verification->place->slice);
}

bool DocumentResolver::shows_quote(const SavedCitation& saved) {
  Reading& reading = text_.reading();
  const Span span = saved.span.value_or(Span{0, reading.source().size()});
  if (span.start > span.end || span.end > reading.source().size()) return false;
  std::string wanted = saved.exact;
  // Quotes, brackets and separators may be what sets data out in the file, and say nothing.
  std::erase_if(wanted, [](char byte) {
    return is_blank(byte) || std::string_view(R"(",;|[]{})").find(byte) != std::string_view::npos;
  });
  const Slice shown = reading.slice_within(span).value_or(Slice());
  std::size_t found = 0;
  for (const char byte : shown.of(text_.text())) {
    if (found < wanted.size() && wanted[found] == byte) ++found;
  }
  return found == wanted.size() && verifier_.edges_hold(shown, saved);
}

}  // namespace verbatim
