// Making citations, from a quote or from a place.
#include <fmt/core.h>

#include <verbatim/cite.hpp>

#include "cite/context.hpp"
#include "cite/quotable_text.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

void check_quote(std::string_view quote, std::string_view name) {
  const bool is_utf8 = find_invalid_utf8(quote) == quote.size();
  if (is_utf8 && !match_form(quote, Match::exact).empty()) return;
  throw Error(ErrorKind::usage, "bad-argument",
              fmt::format("{} is {}", name, is_utf8 ? "blank" : "not UTF-8"));
}

struct Occurrences {
  Match match;
  std::vector<Slice> slices;
  std::vector<std::uint64_t> errors = {};  // For each slice, if the match is fuzzy.
};

Occurrences find_best(QuotableText& text, std::string_view quote, std::uint64_t max_errors) {
  for (const Match match : {Match::exact, Match::folded}) {
    std::vector<Slice> slices = text.find(match_form(quote, match), match);
    if (!slices.empty()) return {match, std::move(slices)};
  }
  Occurrences found{Match::fuzzy, {}};
  if (max_errors == 0) return found;
  const std::string form = match_form(quote, Match::folded);
  const MatchText& folded = text.match_text(Match::folded);
  ApproximateQuote approximate(form, max_errors);
  for (const auto& [own, errors] :
       approximate.find_in(folded.text(), ApproximateQuote::Take::all)) {
    const Slice slice = text.unfolded(own);
    if (slice.size() == 0 || (!found.slices.empty() && found.slices.back() == slice)) continue;
    found.slices.push_back(slice);
    // A match without errors has come here because it is only a part of a grapheme.
    found.errors.push_back(std::max<std::uint64_t>(errors, 1));
  }
  if (approximate.gave_up()) throw ApproximateQuote::too_much_work();
  return found;
}

// Each citation starts with the fields of `head`.
void cite_quote(QuotableText& text, std::string_view quote, const Record& head,
                const CiteOptions& options, const std::function<void(Record)>& take) {
  const Occurrences found = find_best(text, quote, options.max_errors);
  const std::vector<std::size_t> widths = context_widths(text.text(), found.slices);
  for (std::size_t i = 0; i < found.slices.size(); ++i) {
    Record record = head;
    record.add("match", name_of(found.match));
    if (found.match == Match::fuzzy) record.add("errors", found.errors[i]);
    text.add_citation(record, text.quotation(found.slices[i], widths[i]), options.records);
    take(options.records.select(std::move(record)));
  }
}

std::optional<Record> cite_slice(QuotableText& text, Slice slice, const RecordOptions& options) {
  if (trimmed(text.text(), slice).size() == 0) return std::nullopt;
  Record record{{"source", text.reading().source().name()}, {"match", name_of(Match::exact)}};
  text.add_citation(record, text.quotation(text.graphemes().widened(slice)), options);
  return options.select(std::move(record));
}

}  // namespace

std::vector<Record> cite(Document& document, std::string_view quote, const CiteOptions& options) {
  check_quote(quote, "the quote");
  QuotableText text(reading_of(document));
  std::vector<Record> citations;
  cite_quote(text, quote, {{"source", document.source().name()}}, options,
             [&](Record citation) { citations.push_back(std::move(citation)); });
  return citations;
}

void cite_each(Document& document, const std::vector<std::string>& quotes,
               const CiteOptions& options, const std::function<void(std::size_t, Record)>& take) {
  for (std::size_t i = 0; i < quotes.size(); ++i) {
    check_quote(quotes[i], fmt::format("quote {}", i + 1));
  }
  QuotableText text(reading_of(document));
  for (std::size_t i = 0; i < quotes.size(); ++i) {
    cite_quote(text, quotes[i], {{"source", document.source().name()}, {"quote", quotes[i]}},
               options, [&](Record citation) { take(i, std::move(citation)); });
  }
}

std::optional<Record> cite(Document& document, Range range, const RecordOptions& options) {
  document.span_of(range, options.offset_unit);  // Throws if the range is not in the text.
  QuotableText text(reading_of(document));
  return cite_slice(text, *text.reading().slice_at(range, options.offset_unit), options);
}

std::optional<Record> cite(Document& document, Span span, const RecordOptions& options) {
  QuotableText text(reading_of(document));
  if (span.start > span.end || span.end > document.source().size()) {
    throw Error(ErrorKind::usage, "bad-span",
                fmt::format("the span {}:{} is not within the {} bytes of the source", span.start,
                            span.end, document.source().size()));
  }
  return cite_slice(text, text.reading().slice_within(span).value_or(Slice{}), options);
}

}  // namespace verbatim
