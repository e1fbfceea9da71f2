#include "resolve/verifier.hpp"

#include <algorithm>
#include <utility>

#include "quote/substrings.hpp"
#include "quote/word_edges.hpp"
#include "resolve/anchor_query.hpp"
#include "resolve/cited_text.hpp"
#include "resolve/same_words.hpp"

namespace verbatim {
namespace {

// The text before and after a slice's words.
struct Flanks {
  Flanks(std::string_view text, Slice slice)
      : before(text.substr(0, trimmed(text, slice).start)),
        after(text.substr(trimmed(text, slice).end)) {}

  std::string_view before;
  std::string_view after;
};

// From the first byte of a citation's pieces to the last. Without any, its span.
Span span_of_pieces(const SavedCitation& citation) {
  if (citation.pieces.empty()) return citation.span.value_or(Span());
  return {std::ranges::min(citation.pieces, {}, &Span::start).start,
          std::ranges::max(citation.pieces, {}, &Span::end).end};
}

// Beside parts, a piece is either where one is stored, which gives no text of its own, or some text
// outside them, such as a mail's subject.
std::vector<PartSpan> bytes_named_by(const SavedCitation& citation) {
  std::vector<PartSpan> bytes = citation.parts;
  for (const Span piece : citation.pieces) bytes.push_back({"", piece.start, piece.end});
  if (bytes.empty()) bytes.push_back({"", citation.span->start, citation.span->end});
  return bytes;
}

// Whether a citation of the slice would name the same bytes.
bool has_cited_bytes(Reading& reading, Slice slice, const SavedCitation& citation) {
  const std::vector<Extent> pieces = reading.render().map.pieces_of(slice);
  return (!citation.span || reading.span_of(slice) == *citation.span) &&
         (citation.pieces.empty() || reading.origins().spans_of(pieces) == citation.pieces) &&
         (citation.parts.empty() || reading.origins().parts_of(pieces) == citation.parts);
}

bool holds_part(Reading& reading, Span span) {
  if (span.start >= span.end || span.end > reading.source().size()) return false;
  const std::optional<Slice> slice = reading.slice_within(span);
  return slice && !reading.origins().parts_of(reading.render().map.stretches_of(*slice)).empty();
}

}  // namespace

const Markers& Verifier::markers() {
  if (!markers_) markers_.emplace(text_.reading());
  return *markers_;
}

const ByteIndex& Verifier::byte_index() {
  if (!byte_index_) byte_index_.emplace(text_.reading());
  return *byte_index_;
}

bool Verifier::edges_hold(Slice slice, const SavedCitation& citation) {
  const std::string_view text = text_.text();
  if (text_.graphemes().widened(slice) != slice) return false;
  const Slice words = trimmed(text, slice);
  const Slice whole = with_whole_words(text, words);
  if (whole == words) return true;

  const std::string context = citation.with_context();
  const Flanks old(context, citation.quote_in_context());
  const Slice head{std::max(whole.start, skip_backward(text, words.start, least_context)),
                   words.start};
  const Slice tail{words.end, std::min(whole.end, skip_forward(text, words.end, least_context))};
  // A marker is no part of the word that it touches.
  const auto is_in_other_marker = [&](std::size_t inside, std::size_t outside) {
    const std::optional<Slice> marker = markers().at(outside);
    return marker && marker != markers().at(inside);
  };
  return (old.before.ends_with(head.of(text)) ||
          is_in_other_marker(words.start, words.start - 1)) &&
         (old.after.starts_with(tail.of(text)) || is_in_other_marker(words.end - 1, words.end));
}

// The usual case, which takes no search: the range leads to the quote, and that has the cited
// bytes.
std::optional<Verification> Verifier::verify_at_range(const SavedCitation& citation) {
  Reading& reading = text_.reading();
  const std::string_view text = text_.text();
  if (!citation.range) return std::nullopt;
  const std::optional<Slice> slice = reading.render().slice_at(*citation.range, citation.unit);
  if (!slice || slice->of(text) != citation.exact || !has_cited_bytes(reading, *slice, citation) ||
      !edges_hold(*slice, citation)) {
    return std::nullopt;
  }
  const bool is_current = text.substr(0, slice->start).ends_with(citation.prefix) &&
                          text.substr(slice->end).starts_with(citation.suffix) &&
                          (citation.text_hash.empty() || citation.text_hash == reading.text_hash());
  if (!is_current) {
    return Verification{.place = text_.in_context(*slice), .is_quote = true, .is_renewed = true};
  }
  const Slice context{slice->start - citation.prefix.size(), slice->end + citation.suffix.size()};
  return Verification{.place = QuoteInContext{*slice, context}, .is_quote = true};
}

Verification Verifier::verify_bytes(std::vector<PartSpan> bytes, const SavedCitation& citation) {
  const std::string_view text = text_.text();
  const CitedText cited(text, markers(), byte_index().text_of(std::move(bytes)));
  if (cited.is_empty()) return {};

  WordComparison comparison(text_.reading(), markers(), citation.exact);
  std::vector<Slice> matches;
  for (const std::size_t start : cited.starts()) {
    const std::optional<Slice> match = comparison.match_at(start);
    if (match && cited.is_exactly(*match) && edges_hold(*match, citation)) {
      matches.push_back(*match);
    }
  }
  const auto distance = [&](Slice slice) {
    return distance_from_old_place(text_, citation, slice);
  };
  if (matches.empty()) {
    const Slice words = with_whole_words(text, cited.nearest(distance));
    return {.place = text_.in_context(text_.graphemes().widened(words))};
  }

  // The hints choose among the uses of the same bytes.
  const std::string context = citation.with_context();
  const Flanks old(context, citation.quote_in_context());
  const Slice best = std::ranges::min(matches, {}, [&](Slice match) {
    const Flanks now(text, match);
    const std::size_t agreed =
        common_end(old.before, now.before) + common_start(old.after, now.after);
    return std::pair(context.size() - agreed, distance(match));
  });
  return {.place = text_.in_context(best), .is_quote = true, .is_renewed = true};
}

std::optional<Verification> Verifier::verify(const SavedCitation& citation) {
  if (citation.document_id != text_.reading().source().id() || !citation.names_bytes()) {
    return std::nullopt;
  }
  if (std::optional<Verification> found = verify_at_range(citation)) return found;
  if (!citation.parts.empty()) return verify_bytes(bytes_named_by(citation), citation);

  // Without `parts`, as in a bare target, the packed bytes of a container single out no words.
  const Span covered = span_of_pieces(citation);
  if (holds_part(text_.reading(), covered)) return std::nullopt;
  const Verification found = verify_bytes(bytes_named_by(citation), citation);
  if (!found.is_quote || !citation.span || *citation.span == covered) return found;
  // Other programs read only the span, so one that is at odds with the pieces has to hold as well.
  const Verification by_span =
      verify_bytes({{"", citation.span->start, citation.span->end}}, citation);
  return by_span.is_quote ? found : by_span;
}

}  // namespace verbatim
