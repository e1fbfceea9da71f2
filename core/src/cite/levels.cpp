#include "cite/levels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cite/context.hpp"
#include "cite/edges.hpp"
#include "document/location.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

std::vector<Occurrence> find_loose(QuotableText& text, std::string_view quote, Leeway leeway) {
  std::vector<Occurrence> found;
  for (const Dots dots : {Dots::are_text, Dots::are_ellipses}) {
    const LooseQuote loose = read_loosely(quote, dots);
    found = text.loose().find(loose, leeway);
    std::erase_if(found, [&](const Occurrence& one) {
      return text.graphemes().widened(one.slice) != one.slice;
    });
    const bool has_dots = std::ranges::any_of(std::array{"...", "…", ". . ."}, [&](auto sign) {
      return quote.find(sign) != std::string_view::npos;
    });
    if (!found.empty() || !has_dots) break;
  }
  return found;
}

std::vector<Occurrence> find_fuzzy(QuotableText& text, std::string_view quote,
                                   const CiteOptions& options) {
  const std::string form = match_form(quote, Match::folded);
  ApproximateQuote approximate(form, options.max_errors);
  std::vector<Occurrence> found;
  for (const auto& [own, errors] :
       approximate.find_in(text.match_text(Match::folded).text(), ApproximateQuote::Take::all)) {
    const Slice near = text.unfolded(own);
    const Slice slice = options.partial_words ? near : with_whole_words(text.text(), near);
    if (slice.size() == 0 || (!found.empty() && found.back().slice == slice)) continue;
    // A match without errors has come here because it is only a part of a grapheme or a word.
    const std::uint64_t all = std::max<std::uint64_t>(
        slice == near ? errors
                      : approximate.errors_in(match_form(slice.of(text.text()), Match::folded)),
        1);
    if (all <= options.max_errors) found.push_back({.slice = slice, .errors = all});
  }
  if (approximate.gave_up()) throw ApproximateQuote::too_much_work();
  return found;
}

}  // namespace

Finding find_quote(QuotableText& text, std::string_view quote, const CiteOptions& options) {
  for (const Match match : {Match::exact, Match::folded}) {
    Finding finding{match};
    for (const Slice slice : text.find(match_form(quote, match), match)) {
      if (options.partial_words || is_whole(text.text(), slice)) {
        finding.occurrences.push_back({slice});
      }
    }
    if (!finding.occurrences.empty()) return finding;
  }
  Finding loose{Match::loose, find_loose(text, quote, {.partial_words = options.partial_words})};
  if (!loose.occurrences.empty() || options.max_errors == 0) return loose;
  return {Match::fuzzy, find_fuzzy(text, quote, options)};
}

void add_match(Record& record, QuotableText& text, Match match, const Occurrence& occurrence,
               OffsetUnit unit) {
  record.add("match", name_of(match));
  if (match == Match::fuzzy) record.add("errors", occurrence.errors);
  if (occurrence.omitted.empty()) return;
  List omitted;
  for (const Slice slice : occurrence.omitted) {
    Record gap{{"text", slice.of(text.text())}, {"range", text.reading().range_of(slice, unit)}};
    add_bytes(gap, text.reading(), slice);
    omitted.emplace_back(std::move(gap));
  }
  record.add("omitted", std::move(omitted));
}

void cite_finding(QuotableText& text, const Finding& finding, const Record& head,
                  const RecordOptions& options, const std::function<void(Record)>& take) {
  std::vector<Slice> slices(finding.occurrences.size());
  std::ranges::transform(finding.occurrences, slices.begin(), &Occurrence::slice);
  const std::vector<std::size_t> widths = context_widths(text.text(), slices);
  for (std::size_t i = 0; i < slices.size(); ++i) {
    Record record = head;
    add_match(record, text, finding.match, finding.occurrences[i], options.offset_unit);
    text.add_citation(record, text.quotation(slices[i], widths[i]), options);
    take(options.select(std::move(record)));
  }
}

void check_quote(std::string_view quote, std::string_view name) {
  const bool is_utf8 = find_invalid_utf8(quote) == quote.size();
  if (is_utf8 && !match_form(quote, Match::exact).empty()) return;
  throw Error(ErrorKind::usage, "bad-argument",
              fmt::format("{} is {}", name, is_utf8 ? "blank" : "not UTF-8"));
}

}  // namespace verbatim
