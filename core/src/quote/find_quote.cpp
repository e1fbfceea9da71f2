#include "quote/find_quote.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "quote/word_edges.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

bool has_dots(std::string_view quote) {
  return std::ranges::any_of(std::array{"...", "…", ". . ."}, [&](const char* dots) {
    return quote.find(dots) != std::string_view::npos;
  });
}

// Dots are an ellipsis only if the text does not have them itself.
std::vector<Occurrence> find_loose(SearchableText& text, std::string_view quote,
                                   const LooseOptions& options) {
  const auto find_with = [&](Dots dots) {
    std::vector<Occurrence> found = text.loose().find(read_loosely(quote, dots), options);
    std::erase_if(found, [&](const Occurrence& one) {
      return text.graphemes().widened(one.slice) != one.slice;
    });
    return found;
  };
  std::vector<Occurrence> found = find_with(Dots::are_text);
  if (found.empty() && has_dots(quote)) return find_with(Dots::are_ellipses);
  return found;
}

std::vector<Occurrence> find_fuzzy(SearchableText& text, std::string_view quote,
                                   const CiteOptions& options) {
  const std::string form = normalized(quote, MatchLevel::folded);
  ApproximateMatcher approximate(form, options.max_errors);
  std::vector<Occurrence> found;
  for (const auto& [own, errors] : approximate.find_in(
           text.normalized_text(MatchLevel::folded).text(), ApproximateMatcher::Take::all)) {
    const Slice near = text.unfolded(own);
    const Slice slice = options.partial_words ? near : with_whole_words(text.text(), near);
    if (slice.size() == 0 || (!found.empty() && found.back().slice == slice)) continue;
    std::uint64_t all = errors;
    if (slice != near)
      all = approximate.errors_in(normalized(slice.of(text.text()), MatchLevel::folded));
    // A match without errors has come here because it is only a part of a grapheme or a word.
    all = std::max<std::uint64_t>(all, 1);
    if (all <= options.max_errors) found.push_back({.slice = slice, .errors = all});
  }
  if (approximate.gave_up()) throw ApproximateMatcher::too_much_work();
  return found;
}

}  // namespace

QuoteMatches find_quote(SearchableText& text, std::string_view quote, const CiteOptions& options) {
  for (const MatchLevel match : {MatchLevel::exact, MatchLevel::folded}) {
    QuoteMatches found{match};
    for (const Slice slice : text.find(normalized(quote, match), match)) {
      if (options.partial_words || is_whole(text.text(), slice)) {
        found.occurrences.push_back({slice});
      }
    }
    if (!found.occurrences.empty()) return found;
  }
  QuoteMatches loose{MatchLevel::loose,
                     find_loose(text, quote, {.partial_words = options.partial_words})};
  if (!loose.occurrences.empty() || options.max_errors == 0) return loose;
  return {MatchLevel::fuzzy, find_fuzzy(text, quote, options)};
}

void check_quote(std::string_view quote, std::string_view name) {
  const bool is_utf8 = find_invalid_utf8(quote) == quote.size();
  if (is_utf8 && !normalized(quote, MatchLevel::exact).empty()) return;
  throw Error(ErrorKind::usage, "bad-argument",
              fmt::format("{} is {}", name, is_utf8 ? "blank" : "not UTF-8"));
}

}  // namespace verbatim
