#include "search/hit.hpp"

#include <algorithm>

#include "document/location.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// In bytes of text.
constexpr std::size_t snippet_lead = 70;
constexpr std::size_t snippet_bytes = 240;
constexpr std::string_view ellipsis = "\u2026";

bool is_blank(char byte) { return byte == ' ' || byte == '\n' || byte == '\t'; }

// Some context around `core`, ending between words where there are spaces to tell.
Slice window_around(std::string_view text, Slice core) {
  std::size_t start = core.start - std::min<std::size_t>(core.start, snippet_lead);
  if (start > 0) start = std::min<std::size_t>(text.find_first_of(" \n", start), text.size());
  if (start > core.start) start = core.start - snippet_lead;
  std::size_t end = std::min<std::size_t>(text.size(), std::max(start + snippet_bytes, core.end));
  if (const std::size_t blank = text.find_last_of(" \n", end);
      end < text.size() && blank != text.npos && blank >= core.end) {
    end = blank;
  }
  while (!is_boundary(text, start)) ++start;
  while (!is_boundary(text, end)) --end;
  return {start, end};
}

// One line of a passage's text, with the places in it that match.
class Snippet {
 public:
  Snippet(std::string_view text, const SearchQuery::Occurrences& found, OffsetUnit unit) {
    // If the phrases lie far apart, the first of them is shown.
    Slice core = found.tightest;
    if (core.end - core.start > snippet_bytes) {
      core.end = std::find_if(found.all.begin(), found.all.end(), [&](Slice place) {
                   return place.end > core.start;
                 })->end;
    }
    const Slice window = window_around(text, core);
    if (window.start > 0) line_ = ellipsis;
    std::size_t done = window.start;
    for (const Slice place : found.all) {
      const Slice shown{std::max(place.start, window.start), std::min(place.end, window.end)};
      if (shown.start >= shown.end) continue;
      append(text.substr(done, shown.start - done));
      const std::uint64_t start = length_in(unit, line_);
      append(text.substr(shown.start, shown.end - shown.start));
      highlights_.emplace_back(Range{start, length_in(unit, line_)});
      done = shown.end;
    }
    append(text.substr(done, window.end - done));
    if (line_.ends_with(' ')) line_.pop_back();
    if (text.find_first_not_of(" \n\t", window.end) != text.npos) line_ += ellipsis;
  }

  [[nodiscard]] const std::string& line() const { return line_; }
  [[nodiscard]] const List& highlights() const { return highlights_; }

 private:
  void append(std::string_view text) {
    for (const char byte : text) {
      if (!is_blank(byte)) {
        line_ += byte;
      } else if (!line_.empty() && line_.back() != ' ') {
        line_ += ' ';
      }
    }
  }

  std::string line_;
  List highlights_;
};

}  // namespace

std::optional<Record> hit_in(Document& document, const Match& match, const SearchQuery& query,
                             const RecordOptions& options) {
  Reading& reading = reading_of(document);
  const std::string_view text = reading.text();
  const Slice place = match.passage.slice;
  const auto fits = [&](Slice slice) {
    return slice.start <= slice.end && slice.end <= text.size() && is_boundary(text, slice.start) &&
           is_boundary(text, slice.end);
  };
  if (!fits(place)) return std::nullopt;
  List headings;
  for (const Slice heading : match.passage.headings) {
    if (!fits(heading)) return std::nullopt;
    headings.emplace_back(heading.of(text));
  }
  const std::string_view passage = place.of(text);
  const std::optional<SearchQuery::Occurrences> found = query.find_in(passage);
  if (!found) return std::nullopt;

  const OffsetUnit unit = options.offset_unit;
  const Slice words{place.start + found->tightest.start, place.start + found->tightest.end};
  const Snippet snippet(passage, *found, unit);
  Record hit{{"source", match.label},
             {"documentId", document.source().id()},
             {"score", match.score},
             {"snippet", snippet.line()},
             {"highlights", snippet.highlights()},
             {"headings", std::move(headings)},
             {"range", reading.range_of(words, unit)}};
  add_bytes(hit, reading, words);
  add_landmarks(hit, reading, words, options);
  Record around{{"text", passage}, {"range", reading.range_of(place, unit)}};
  add_bytes(around, reading, place);
  hit.add("passage", std::move(around)).add("offsetUnit", name_of(unit));
  return options.select(std::move(hit));
}

}  // namespace verbatim
