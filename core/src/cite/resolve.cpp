// The verdict on one citation, and its record.
#include "cite/resolve.hpp"

#include <algorithm>
#include <array>

#include "cite/reanchor.hpp"

namespace verbatim {
namespace {

bool has_its_bytes(Reading& reading, Slice slice, const SavedCitation& citation) {
  const std::vector<Extent> pieces = reading.canonical().map.pieces_of(slice);
  return reading.span_of(slice) == *citation.span &&
         (!citation.pieces || reading.origins().spans_of(pieces) == *citation.pieces) &&
         (!citation.parts || reading.origins().parts_of(pieces) == *citation.parts);
}

// The text is the one that was cited, so every selector has to agree with it.
std::optional<Quotation> verify_in_same_text(QuotableText& text, const SavedCitation& citation) {
  Reading& reading = text.reading();
  const std::optional<Slice> slice = reading.slice_at(*citation.range, citation.unit);
  if (!slice || slice->of(text.text()) != citation.exact ||
      !text.text().substr(0, slice->start).ends_with(citation.prefix) ||
      !text.text().substr(slice->end).starts_with(citation.suffix) ||
      !has_its_bytes(reading, *slice, citation)) {
    return std::nullopt;
  }
  return Quotation{*slice,
                   {slice->start - citation.prefix.size(), slice->end + citation.suffix.size()}};
}

// The same bytes give another text now, so position and context are renewed. The quote has to be
// what its bytes say.
std::optional<Quotation> verify_by_bytes(QuotableText& text, const SavedCitation& citation) {
  Reading& reading = text.reading();
  if (citation.span->end > reading.source().size()) return std::nullopt;
  if (citation.span->start >= citation.span->end || citation.parts) return std::nullopt;
  const Slice within = reading.slice_within(*citation.span).value_or(Slice{});
  const std::string_view words = within.of(text.text());
  if (match_form(words, Match::exact) != match_form(citation.exact, Match::exact) ||
      reading.span_of(within) != *citation.span ||
      (is_blank(words.front()) && !is_blank(citation.exact.front())) ||
      (is_blank(words.back()) && !is_blank(citation.exact.back()))) {
    return std::nullopt;
  }
  return text.quotation(within);
}

std::optional<Quotation> verify(QuotableText& text, const SavedCitation& citation) {
  Reading& reading = text.reading();
  if (!citation.range || !citation.span || citation.document_id != reading.source().id()) {
    return std::nullopt;
  }
  const bool is_same_text = citation.text_hash.empty() || citation.text_hash == reading.text_hash();
  return is_same_text ? verify_in_same_text(text, citation) : verify_by_bytes(text, citation);
}

void copy_field(const Record& from, std::string_view name, Record& to) {
  if (const Value* value = from.find(name)) to.add(std::string(name), *value);
}

// Fields that the user has added travel with the citation. Those that `resolve` writes do not.
void copy_other_fields(const Record& from, Record& to) {
  constexpr std::array<std::string_view, 8> renewed{"boxes",  "errors", "page",     "parts",
                                                    "pieces", "place",  "previous", "textHash"};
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
    if (answer.find(field) == nullptr) answer.add(field, value);
  }
  return answer;
}

}  // namespace

Record resolve_in(QuotableText& text, const std::string& name, const Record& record,
                  const SavedCitation& citation, const ResolveOptions& options) {
  const RecordOptions records{options.fields, options.offset_unit.value_or(citation.unit)};
  const std::optional<Quotation> verified = verify(text, citation);
  const std::optional<Anchor> anchor =
      verified ? Anchor{*verified} : reanchor(text, citation, options.max_errors);
  if (!anchor) return records.select(lost(name, record, citation));

  const bool is_changed = anchor->match == Match::fuzzy;
  Record answer{{"source", name},
                {"status", verified     ? "verified"
                           : is_changed ? "changed"
                                        : "moved"}};
  // A citation that was made from an inexact quote does not become exact by being checked.
  const Value* old_match = record.find("match");
  const bool was_fuzzy = old_match != nullptr && *old_match == name_of(Match::fuzzy);
  if (old_match != nullptr && !is_changed && (was_fuzzy || anchor->match == Match::exact)) {
    copy_field(record, "match", answer);
    copy_field(record, "errors", answer);
  } else {
    answer.add("match", name_of(anchor->match));
    if (is_changed) answer.add("errors", anchor->errors);
  }
  text.add_citation(answer, anchor->quotation, records);
  if (!verified) answer.add("previous", citation.target);
  copy_other_fields(record, answer);
  return records.select(std::move(answer));
}

}  // namespace verbatim
