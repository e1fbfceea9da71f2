// Making citations, from a quote or from a place.
#include <fmt/format.h>

#include <verbatim/cite.hpp>

#include "citation/citable_text.hpp"
#include "quote/find_quote.hpp"

namespace verbatim {
namespace {

std::optional<Record> cite_slice(CitableText& text, Slice slice, const RecordOptions& options) {
  if (trimmed(text.text(), slice).size() == 0) return std::nullopt;
  Record record{{"source", text.reading().source().name()}, {"match", name_of(MatchLevel::exact)}};
  text.add_citation(record, text.in_context(text.graphemes().widened(slice)), options);
  return options.select(std::move(record));
}

}  // namespace

void cite(Document& document, std::string_view quote, const CiteOptions& options,
          const std::function<void(Record)>& take) {
  check_quote(quote, "the quote");
  CitableText text(reading_of(document));
  cite_finding(text, find_quote(text, quote, options), {{"source", document.source().name()}},
               options.records, take);
}

std::vector<Record> cite(Document& document, std::string_view quote, const CiteOptions& options) {
  std::vector<Record> citations;
  cite(document, quote, options,
       [&](Record citation) { citations.push_back(std::move(citation)); });
  return citations;
}

void cite_each(Document& document, const std::vector<std::string>& quotes,
               const CiteOptions& options, const std::function<void(std::size_t, Record)>& take) {
  for (std::size_t i = 0; i < quotes.size(); ++i) {
    check_quote(quotes[i], fmt::format("quote {}", i + 1));
  }
  CitableText text(reading_of(document));
  for (std::size_t i = 0; i < quotes.size(); ++i) {
    cite_finding(text, find_quote(text, quotes[i], options),
                 {{"source", document.source().name()}, {"quote", quotes[i]}}, options.records,
                 [&](Record citation) { take(i, std::move(citation)); });
  }
}

std::optional<Record> cite(Document& document, Range range, const RecordOptions& options) {
  document.span_of(range, options.offset_unit);  // Throws if the range is not in the text.
  CitableText text(reading_of(document));
  return cite_slice(text, *text.reading().render().slice_at(range, options.offset_unit), options);
}

std::optional<Record> cite(Document& document, Span span, const RecordOptions& options) {
  CitableText text(reading_of(document));
  if (span.start > span.end || span.end > document.source().size()) {
    throw Error(ErrorKind::usage, "bad-span",
                fmt::format("the span {}:{} is not within the {} bytes of the source", span.start,
                            span.end, document.source().size()));
  }
  return cite_slice(text, text.reading().slice_within(span).value_or(Slice{}), options);
}

}  // namespace verbatim
