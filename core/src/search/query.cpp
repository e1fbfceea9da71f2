#include "search/query.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>

#include "search/words.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_indexed_phrases = 64;
constexpr std::array<std::string_view, 3> quote_marks = {"\"", "\u201C", "\u201D"};
constexpr std::array<std::string_view, 6> spaces = {" ", "\t", "\n", "\r", "\u00A0", "\u3000"};

std::vector<std::string_view> split(std::string_view text,
                                    std::span<const std::string_view> marks) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (const std::string_view mark : marks) {
      if (!text.substr(at).starts_with(mark)) continue;
      parts.push_back(text.substr(start, at - start));
      start = at + mark.size();
    }
  }
  parts.push_back(text.substr(start));
  return parts;
}

}  // namespace

SearchQuery::SearchQuery(std::string_view typed) {
  const std::vector<std::string_view> parts = split(typed, quote_marks);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const bool is_quoted = index % 2 == 1 && index + 1 < parts.size();
    if (is_quoted) {
      add_phrase(parts[index]);
    } else {
      for (const std::string_view part : split(parts[index], spaces)) add_phrase(part);
    }
  }
  std::sort(phrases_.begin(), phrases_.end());
  phrases_.erase(std::unique(phrases_.begin(), phrases_.end()), phrases_.end());
}

void SearchQuery::add_phrase(std::string_view text) {
  Phrase phrase;
  for (Words words(text); words.next();) phrase.push_back(words.folded());
  if (!phrase.empty()) phrases_.push_back(std::move(phrase));
}

// A folded word has no quote mark to escape.
std::string expression_of(std::span<const std::string> phrase) {
  return fmt::format("\"{}\"",
                     fmt::join(phrase.first(std::min(phrase.size(), longest_indexed_phrase)), " "));
}

std::string SearchQuery::expression() const {
  std::string expression;
  for (const Phrase& phrase :
       std::span(phrases_).first(std::min(phrases_.size(), most_indexed_phrases))) {
    expression.append(expression_of(phrase)).append(" ");
  }
  return expression;
}

bool SearchQuery::is_expression_exact() const {
  return phrases_.size() <= most_indexed_phrases &&
         std::ranges::all_of(phrases_, [](const Phrase& phrase) {
           return phrase.size() <= longest_indexed_phrase;
         });
}

std::optional<Occurrences> SearchQuery::find_in(std::string_view text) const {
  std::vector<std::string> words;
  std::vector<std::size_t> starts;
  std::vector<std::optional<std::size_t>> latest_starts(phrases_.size());
  std::optional<Slice> tightest;
  std::vector<Slice> all;
  for (Words word(text); word.next();) {
    words.push_back(word.folded());
    starts.push_back(word.start());
    for (std::size_t index = 0; index < phrases_.size(); ++index) {
      const Phrase& phrase = phrases_[index];
      if (phrase.size() > words.size() ||
          !std::equal(phrase.rbegin(), phrase.rend(), words.rbegin())) {
        continue;
      }
      Slice found{starts[words.size() - phrase.size()], word.end()};
      latest_starts[index] = found.start;
      for (; !all.empty() && all.back().end >= found.start; all.pop_back()) {
        found.start = std::min(found.start, all.back().start);
      }
      all.push_back(found);

      // An empty optional is the least, so there is a start only once every phrase has occurred.
      const auto start = *std::min_element(latest_starts.begin(), latest_starts.end());
      if (start && (!tightest || word.end() - *start < tightest->end - tightest->start)) {
        tightest = {*start, word.end()};
      }
    }
  }
  if (!tightest) return std::nullopt;
  return Occurrences{std::move(all), *tightest};
}

}  // namespace verbatim
