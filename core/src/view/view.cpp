// Gathers what the view page shows of a document.
#include <fmt/format.h>

#include <verbatim/view.hpp>

#include "document/reading.hpp"
#include "quote/differences.hpp"
#include "quote/find_quote.hpp"
#include "text/text_builder.hpp"
#include "text/url.hpp"
#include "view/drawn_pages.hpp"
#include "view/map_data.hpp"
#include "view/page_file.hpp"
#include "view/text_data.hpp"

namespace verbatim {
namespace {

constexpr Needs needs_of_page = needs_of_text_data | Needs{.metadata = true};

List warnings_of(const Reading& reading, Spelling spelling) {
  List lines;
  for (const auto& [code, message, span, part] : reading.warnings()) {
    const std::string bytes = part ? fmt::format("{}:{} of {}", part->start, part->end, part->name)
                                   : fmt::format("{}:{}", span.start, span.end);
    lines.emplace_back(fmt::format(
        "{} (bytes {})", spelling != nullptr ? spell_remedies(message, spelling) : message, bytes));
  }
  return lines;
}

Record data_of(Reading& reading, std::span<const Slice> marked, OffsetUnit unit,
               Spelling spelling) {
  const Source& source = reading.source();
  List facts{reading.detection().text_profile, reading.decoded().encoding(),
             fmt::format("{} bytes", source.size()), source.id()};
  std::erase(facts, Value(""));
  const Rendition& rendition = reading.render();
  if (const auto recognition = rendition.recognition_of({0, rendition.text.size()})) {
    facts.insert(facts.begin(), fmt::format("read by OCR, which doubts {} of its words",
                                            recognition->doubted.size()));
  }
  List marks;
  for (const Slice slice : marked) marks.emplace_back(stretch_of(reading, slice));
  Record data{{"name", name_to_share(source.name())},
              {"title", reading.metadata().title},
              {"facts", std::move(facts)},
              {"marked", std::move(marks)},
              {"warnings", warnings_of(reading, spelling)}};
  add_text_data(data, reading);
  add_map_data(data, reading, unit);
  data.add("drawnPages", drawn_pages(reading, marked));
  return data;
}

// How one occurrence differs from what was asked.
Record comparison_of(std::string_view text, std::string_view quote, MatchLevel match,
                     const Occurrence& found) {
  List omitted;
  for (const Slice slice : found.omitted) omitted.emplace_back(slice.of(text));
  std::vector<Difference> differences;
  if (match == MatchLevel::fuzzy) {
    differences = differences_between(canonical_form(quote), canonical_form(found.slice.of(text)));
  }
  return {{"differences", records_of(differences)}, {"omitted", std::move(omitted)}};
}

}  // namespace

std::string view(Document& document, const std::vector<Range>& marked, OffsetUnit unit,
                 Spelling spelling) {
  Reading& reading = reading_of(document);
  const Rendition& rendition = reading.render(needs_of_page);
  std::vector<Slice> slices;
  for (const Range range : marked) {
    document.span_of(range, unit);  // Throws if the range is not in the text.
    if (range.start < range.end) slices.push_back(*rendition.slice_at(range, unit));
  }
  return page_with(data_of(reading, slices, unit, spelling));
}

std::optional<std::string> view_quote(Document& document, std::string_view quote,
                                      const CiteOptions& options, Spelling spelling) {
  check_quote(quote, "the quote");
  Reading& reading = reading_of(document);
  SearchableText text(reading, needs_of_page);
  const auto [match, occurrences] = find_quote(text, quote, options);
  if (occurrences.empty()) return std::nullopt;
  std::vector<Slice> slices;
  List comparisons;
  for (const Occurrence& occurrence : occurrences) {
    slices.push_back(occurrence.slice);
    if (match != MatchLevel::exact)
      comparisons.emplace_back(comparison_of(text.text(), quote, match, occurrence));
  }
  Record data = data_of(reading, slices, options.records.offset_unit, spelling);
  if (match != MatchLevel::exact) {
    data.add("asked", Record{{"quote", quote},
                             {"match", name_of(match)},
                             {"comparisons", std::move(comparisons)}});
  }
  return page_with(data);
}

}  // namespace verbatim
