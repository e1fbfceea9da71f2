#include "quote/sentence.hpp"

#include <algorithm>
#include <string>

#include "figure/calendar.hpp"
#include "text/boundaries.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr std::uint64_t longest_sentence = 2000;

constexpr bool is_small(char byte) { return byte >= 'a' && byte <= 'z'; }
constexpr bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_figure_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(char byte) { return is_small(byte) || is_capital(byte); }

// Unicode ends a sentence with every line, but a line may only have been wrapped.
bool is_wrapped(std::string_view line, std::string_view rest) {
  constexpr std::size_t shortest_full_line = 50;
  if (line.empty() || rest.empty() || line.find('\t') != std::string_view::npos) return false;
  if (is_small(rest.front()))
    return !is_figure_digit(line.back()) || line.size() >= shortest_full_line;
  const bool is_item = rest.substr(0, 4).find_first_of(".)") != std::string_view::npos;
  return line.size() >= shortest_full_line && (is_small(line.back()) || line.back() == ',') &&
         (is_capital(rest.front()) || is_figure_digit(rest.front()) || rest.front() == '$') &&
         !is_item;
}

// Whether the full stop between two texts is that of an initial, a title, or a word such as "No."
bool is_abbreviation_dot(std::string_view before, std::string_view after) {
  constexpr std::size_t longest_abbreviation = 6;  // "approx"
  std::size_t start = before.size();
  while (start > 0 && before.size() - start <= longest_abbreviation && is_letter(before[start - 1]))
    --start;
  const std::string_view word = before.substr(start);
  if (before.empty() || after.size() < 2 || after.front() != ' ') return false;
  if (word.empty()) {  // "3. Mai", but not "in 2023. May".
    const bool is_day = is_figure_digit(before.back()) &&
                        (before.size() < 3 || !is_figure_digit(before[before.size() - 3]));
    return is_day && month_named(Symbols(after, {0, after.size()})[0].text) != 0;
  }
  if (is_figure_digit(after[1]) || after[1] == '$') {
    return is_listed(word,
                     "No no Nos Nr p pp Fig fig Art Sec Vol approx ca est Jan Feb Mar Apr Jun Jul "
                     "Aug Sep Sept Oct Nov Dec Rs");
  }
  if (word.size() == 1) {
    const char lead = start > 0 ? before[start - 1] : ' ';
    const std::string_view next = after.substr(1, after.find(' ', 1) - 1);
    return (lead == '.' || (is_capital(word.front()) && lead == ' ') || word == "v") &&
           !is_listed(next, "The It This They He She We A An In On But However There If");
  }
  return is_listed(word,
                   "Mr Mrs Ms Dr Prof St Mt Sen Rep Gov Gen Lt Col Sgt Capt Rev vs cf Mio Mrd bzw");
}

// A copy of the same length, in which Unicode's rules find the right ends.
std::string prepared(std::string_view text) {
  constexpr std::uint64_t reach_of_next_word = 16;
  constexpr std::size_t longest_marker = 5;  // After its opening bracket.
  std::string copy(text);
  std::size_t line = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at + 1);
    if (text[at] == '\n') {
      if (is_wrapped(Slice{line, at}.of(text), rest)) copy[at] = ' ';
      line = at + 1;
    } else if (text[at] == '.') {
      const std::string_view after = rest.substr(0, skip_forward(rest, 0, reach_of_next_word));
      if (is_abbreviation_dot(text.substr(0, at), after)) copy[at] = ',';
    } else if (text[at] == '[') {
      // A footnote's marker stays with the sentence before it, as closing brackets do.
      const std::size_t size = rest.substr(0, longest_marker).find(']');
      if (size != std::string_view::npos) copy.replace(at, size + 2, size + 2, ')');
    }
  }
  return copy;
}

}  // namespace

std::vector<Slice> sentences_in(std::string_view text, Slice stretch) {
  std::vector<Slice> sentences;
  const std::string copy = prepared(stretch.of(text));
  Boundaries ends(Boundaries::Of::sentences, copy);
  std::size_t end = 0;
  for (std::size_t start = 0; start < copy.size();) {
    if (end <= start) end = ends.after(start);
    std::size_t cut = end;
    if (end - start > longest_sentence) {
      cut = std::min(end, skip_forward(copy, start, longest_sentence));
      const std::size_t space = std::string_view(copy).substr(start, cut - start).rfind(' ');
      if (cut < end && space != std::string_view::npos) cut = start + space + 1;
    }
    const Slice words = trimmed(text, {stretch.start + start, stretch.start + cut});
    if (words.size() > 0) sentences.push_back(words);
    start = cut;
  }
  return sentences;
}

Slice sentences_around(std::string_view text, Slice slice) {
  const Slice window{skip_backward(text, slice.start, longest_sentence),
                     skip_forward(text, slice.end, longest_sentence)};
  const std::string copy = prepared(window.of(text));
  const Slice found = Boundaries(Boundaries::Of::sentences, copy)
                          .widened({slice.start - window.start, slice.end - window.start});
  const Slice words = trimmed(text, {window.start + found.start, window.start + found.end});
  return {std::min(words.start, slice.start), std::max(words.end, slice.end)};
}

}  // namespace verbatim
