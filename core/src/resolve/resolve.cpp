// The verdict on one citation, and its record.
#include "resolve/resolve.hpp"

#include <algorithm>
#include <array>

#include "plugins/descriptor.hpp"
#include "quote/find_quote.hpp"
#include "quote/sentence.hpp"
#include "quote/substrings.hpp"
#include "records/fields.hpp"
#include "resolve/reanchor.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

bool has_its_bytes(Reading& reading, Slice slice, const SavedCitation& citation) {
  const std::vector<Extent> pieces = reading.render().map.pieces_of(slice);
  return reading.span_of(slice) == *citation.span &&
         (!citation.pieces || reading.origins().spans_of(pieces) == *citation.pieces) &&
         (!citation.parts || reading.origins().parts_of(pieces) == *citation.parts);
}

// The text is the one that was cited, so every selector has to agree with it.
std::optional<QuoteInContext> verify_in_same_text(CitableText& text,
                                                  const SavedCitation& citation) {
  Reading& reading = text.reading();
  const std::optional<Slice> slice = reading.render().slice_at(*citation.range, citation.unit);
  if (!slice || slice->of(text.text()) != citation.exact ||
      !text.text().substr(0, slice->start).ends_with(citation.prefix) ||
      !text.text().substr(slice->end).starts_with(citation.suffix) ||
      !has_its_bytes(reading, *slice, citation)) {
    return std::nullopt;
  }
  return QuoteInContext{
      *slice, {slice->start - citation.prefix.size(), slice->end + citation.suffix.size()}};
}

// The text has been corrected since, so position and context are renewed. The quote has
// to be what its bytes say.
std::optional<QuoteInContext> verify_by_bytes(CitableText& text, const SavedCitation& citation) {
  Reading& reading = text.reading();
  if (citation.span->end > reading.source().size()) return std::nullopt;
  if (citation.span->start >= citation.span->end || citation.parts) return std::nullopt;
  const Slice within = reading.slice_within(*citation.span).value_or(Slice{});
  const std::string_view words = within.of(text.text());
  if (normalized(words, MatchLevel::exact) != normalized(citation.exact, MatchLevel::exact) ||
      reading.span_of(within) != *citation.span ||
      (is_blank(words.front()) && !is_blank(citation.exact.front())) ||
      (is_blank(words.back()) && !is_blank(citation.exact.back()))) {
    return std::nullopt;
  }
  return text.in_context(within);
}

// Without white space, which other programs leave out between blocks.
std::string comparable(std::string_view text) {
  std::string form = normalized(text, MatchLevel::loose);
  std::erase(form, ' ');
  return form;
}

bool has_other_sentence(std::string_view text, Slice slice, const SentenceContext& old) {
  const SentenceContext now = sentence_context_of(text, slice);
  // A context that was cut short may reach further than the sentence does now.
  const std::string lead = comparable(
      Slice{skip_backward(text, slice.start, 4 * old.before.size()), slice.start}.of(text));
  const std::string rest =
      comparable(Slice{slice.end, skip_forward(text, slice.end, 4 * old.after.size())}.of(text));
  return (old.has_start ? now.before != old.before : !lead.ends_with(old.before)) ||
         (old.has_end ? now.after != old.after : !rest.starts_with(old.after));
}

SentenceContext sentence_context_in(const SavedCitation& citation) {
  const std::string context = citation.with_context();
  const Slice sentence = sentences_around(context, citation.quote_in_context());
  // Our own context is short only at an end of the text.
  const auto is_all = [&](const std::string& side) {
    return !citation.is_foreign() && length_in(OffsetUnit::codepoint, side) < least_context;
  };
  SentenceContext old = sentence_context_of(context, citation.quote_in_context());
  const Slice words = trimmed(context, {0, context.size()});
  old.has_start = sentence.start > words.start || is_all(citation.prefix);
  old.has_end = sentence.end < words.end || is_all(citation.suffix);
  return old;
}

// Adds `match` as the record's `quote` bears it out. Returns false if that does not lead here.
bool add_match_of_quote(Record& answer, CitableText& text, const Record& record, Slice slice,
                        OffsetUnit unit) {
  const auto* quote = field_of<std::string>(record, "quote");
  if (quote == nullptr || !is_text(*quote) || normalized(*quote, MatchLevel::exact).empty())
    return false;
  for (const MatchLevel match : {MatchLevel::exact, MatchLevel::folded}) {
    if (normalized(*quote, match) != normalized(slice.of(text.text()), match)) continue;
    add_match(answer, text, match, {slice}, unit);
    return true;
  }
  const auto* errors = field_of<std::int64_t>(record, "errors");
  const CiteOptions options{
      .max_errors =
          errors != nullptr ? static_cast<std::uint64_t>(std::max<std::int64_t>(*errors, 0)) : 0};
  const auto [match, occurrences] = find_quote(text, *quote, options);
  const auto here = std::ranges::find(occurrences, slice, &Occurrence::slice);
  if (here != occurrences.end()) add_match(answer, text, match, *here, unit);
  return here != occurrences.end();
}

// What the record says an ellipsis stood for, as far as that still stands in the slice.
std::vector<Slice> omitted_in(std::string_view text, const Record& record, Slice slice) {
  std::vector<Slice> omitted;
  const auto* gaps = field_of<List>(record, "omitted");
  for (const Value& gap : gaps != nullptr ? *gaps : List()) {
    const auto* fields = std::get_if<Record>(&gap.variant());
    const auto* words = fields == nullptr ? nullptr : field_of<std::string>(*fields, "text");
    if (words == nullptr || words->empty() || !is_text(*words)) continue;
    const std::size_t from = omitted.empty() ? slice.start : omitted.back().end;
    const std::size_t at = find_text(text.substr(0, slice.end), *words, from);
    if (at != std::string_view::npos) omitted.push_back({at, at + words->size()});
  }
  return omitted;
}

// A citation that was made from an inexact quote does not become exact by being checked.
void add_weaker_match(Record& answer, CitableText& text, const Record& record, const Anchor& anchor,
                      OffsetUnit unit) {
  MatchLevel match = anchor.match;
  Occurrence occurrence{.slice = anchor.quotation.slice, .errors = anchor.errors};
  const auto* old = field_of<std::string>(record, "match");
  for (const MatchLevel weaker : {MatchLevel::folded, MatchLevel::loose, MatchLevel::fuzzy}) {
    if (old == nullptr || *old != name_of(weaker) || weaker <= match) continue;
    match = weaker;
    const auto* errors = field_of<std::int64_t>(record, "errors");
    occurrence.errors = errors != nullptr ? std::max<std::int64_t>(*errors, 1) : 1;
    occurrence.omitted = omitted_in(text.text(), record, occurrence.slice);
  }
  add_match(answer, text, match, occurrence, unit);
}

// Adds `quote`, if the record has one, and `match`. A quote that is not borne out is corrected.
void add_quote(Record& answer, CitableText& text, const Record& record, const Anchor& anchor,
               OffsetUnit unit) {
  const Value* quote = record.find("quote");
  const Slice slice = anchor.quotation.slice;
  if (quote == nullptr || anchor.match == MatchLevel::fuzzy) {
    add_weaker_match(answer, text, record, anchor, unit);
  } else if (!add_match_of_quote(answer, text, record, slice, unit)) {
    answer.add("match", name_of(MatchLevel::exact)).add("quote", slice.of(text.text()));
  }
}

// Fields that the user has added travel with the citation. Those that `resolve` writes do not.
void copy_other_fields(const Record& from, Record& to) {
  constexpr auto renewed = std::to_array<std::string_view>(
      {"boxes", "contextChanged", "errors", "hidden", "omitted", "page", "parts", "pieces", "place",
       "previous", "retiredAt", "textHash", "url"});
  if (from.find("target") == nullptr) return;  // It is a bare target.
  for (const auto& [name, value] : from.fields()) {
    const bool is_renewed = std::find(renewed.begin(), renewed.end(), name) != renewed.end();
    if (!is_renewed && to.find(name) == nullptr) to.add(name, value);
  }
}

// It is handed back as it came, so that it can be tried elsewhere.
Record lost(const std::string& name, const Record& record, const SavedCitation& citation) {
  const bool is_bare = record.find("target") == nullptr;
  const Value* source = is_bare ? nullptr : record.find("source");
  Record answer{{"source", source != nullptr ? *source : name}, {"status", "lost"}};
  if (is_bare) return answer.add("target", citation.target);
  for (const auto& [field, value] : record.fields()) {
    if (answer.find(field) == nullptr && field != "retiredAt") answer.add(field, value);
  }
  return answer;
}

}  // namespace

Record lost_with_its_file(const std::string& name, const Record& record,
                          const SavedCitation& citation, const std::string& retired_at) {
  return lost(name, record, citation).add("retiredAt", retired_at);
}

std::optional<QuoteInContext> verify(CitableText& text, const SavedCitation& citation) {
  Reading& reading = text.reading();
  if (!citation.range || !citation.span || citation.document_id != reading.source().id()) {
    return std::nullopt;
  }
  if (citation.text_hash.empty() || citation.text_hash == reading.text_hash()) {
    return verify_in_same_text(text, citation);
  }
  if (citation.format != reading.detection().format) return std::nullopt;
  return verify_by_bytes(text, citation);
}

SentenceContext sentence_context_of(std::string_view text, Slice slice) {
  const Slice sentence = sentences_around(text, slice);
  return {comparable(Slice{sentence.start, slice.start}.of(text)),
          comparable(Slice{slice.end, sentence.end}.of(text))};
}

Record resolve_in(CitableText& text, const std::string& name, const Record& record,
                  const SavedCitation& citation, const ResolveOptions& options,
                  const std::optional<SentenceContext>& cited) {
  const RecordOptions records{options.fields, options.offset_unit.value_or(citation.unit)};
  const std::optional<QuoteInContext> verified = verify(text, citation);
  const std::optional<Anchor> anchor =
      verified ? Anchor{*verified} : reanchor(text, citation, options.max_errors);
  if (!anchor) return records.select(lost(name, record, citation));

  const bool is_changed = anchor->match == MatchLevel::fuzzy;
  Record answer{{"source", name},
                {"status", verified     ? "verified"
                           : is_changed ? "changed"
                                        : "moved"}};
  if (!verified && !is_changed &&
      has_other_sentence(text.text(), anchor->quotation.slice,
                         cited ? *cited : sentence_context_in(citation))) {
    answer.add("contextChanged", true);
  }
  add_quote(answer, text, record, *anchor, records.offset_unit);
  text.add_citation(answer, anchor->quotation, records);
  if (!verified) answer.add("previous", citation.target);
  copy_other_fields(record, answer);
  return records.select(std::move(answer));
}

}  // namespace verbatim
