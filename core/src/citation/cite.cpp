// Making citations, from a quote or from a place.
#include <fmt/format.h>

#include <algorithm>
#include <verbatim/cite.hpp>

#include "citation/citable_text.hpp"
#include "citation/context.hpp"
#include "quote/find_quote.hpp"

namespace verbatim {
namespace {

std::optional<Record> cite_slice(CitableText& text, Slice slice, const RecordOptions& options) {
  if (trimmed(text.text(), slice).size() == 0) return std::nullopt;
  return record_of(text.cite(text.in_context(text.graphemes().widened(slice)), {}, options),
                   options);
}

void cite_occurrences(CitableText& text, std::string_view quote, const CiteOptions& options,
                      const std::function<void(Citation)>& take) {
  const auto [level, occurrences] = find_quote(text, quote, options);
  std::vector<Slice> slices(occurrences.size());
  std::ranges::transform(occurrences, slices.begin(), &Occurrence::slice);
  const std::vector<std::size_t> widths = context_widths(text.text(), slices);
  for (std::size_t i = 0; i < slices.size(); ++i) {
    take(text.cite(text.in_context(slices[i], widths[i]), quality_of(level, occurrences[i]),
                   options.records));
  }
}

}  // namespace

void cite(Document& document, std::string_view quote, const CiteOptions& options,
          const std::function<void(Record)>& take) {
  check_quote(quote, "the quote");
  CitableText text(reading_of(document));
  cite_occurrences(text, quote, options, [&](Citation citation) {
    take(record_of(std::move(citation), options.records));
  });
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
    cite_occurrences(text, quotes[i], options, [&](Citation citation) {
      citation.quote = quotes[i];
      take(i, record_of(std::move(citation), options.records));
    });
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
