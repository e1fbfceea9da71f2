#include "search/hit.hpp"

#include <algorithm>

#include "document/reading.hpp"

namespace verbatim {
namespace {

// In bytes of text.
constexpr std::size_t snippet_lead = 70;
constexpr std::size_t snippet_bytes = 240;
constexpr std::string_view ellipsis = "\u2026";

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }
bool is_blank(char byte) { return byte == ' ' || byte == '\n' || byte == '\t'; }

bool is_boundary(std::string_view text, std::uint64_t at) {
  return at == text.size() || (at < text.size() && !is_continuation(text[at]));
}

std::uint64_t length_of(std::string_view text, OffsetUnit unit) {
  if (unit == OffsetUnit::byte) return text.size();
  const auto count = [&](auto test) { return std::count_if(text.begin(), text.end(), test); };
  const auto is_astral_lead = [](char byte) { return (byte & 0xF8) == 0xF0; };
  return text.size() - count(is_continuation) +
         (unit == OffsetUnit::utf16 ? count(is_astral_lead) : 0);
}

// Some context around `core`, ending between words where there are spaces to tell.
Range window_around(std::string_view text, Range core) {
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
    Range core = found.tightest;
    if (core.end - core.start > snippet_bytes) {
      core.end = std::find_if(found.all.begin(), found.all.end(), [&](Range place) {
                   return place.end > core.start;
                 })->end;
    }
    const Range window = window_around(text, core);
    if (window.start > 0) line_ = ellipsis;
    std::size_t done = window.start;
    for (const Range place : found.all) {
      const Range shown{std::max(place.start, window.start), std::min(place.end, window.end)};
      if (shown.start >= shown.end) continue;
      append(text.substr(done, shown.start - done));
      const std::uint64_t start = length_of(line_, unit);
      append(text.substr(shown.start, shown.end - shown.start));
      highlights_.emplace_back(Range{start, length_of(line_, unit)});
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
  const std::string_view text = reading.mapped_text().text;
  const Range bytes = match.passage.bytes;
  if (bytes.start > bytes.end || !is_boundary(text, bytes.start) || !is_boundary(text, bytes.end)) {
    return std::nullopt;
  }
  const std::string_view passage = text.substr(bytes.start, bytes.end - bytes.start);
  const std::optional<SearchQuery::Occurrences> found = query.find_in(passage);
  if (!found) return std::nullopt;

  const OffsetUnit unit = options.offset_unit;
  const std::uint64_t before = length_of(text.substr(0, bytes.start), unit);
  const auto range_of = [&](Range part) {
    return Range{before + length_of(passage.substr(0, part.start), unit),
                 before + length_of(passage.substr(0, part.end), unit)};
  };
  const auto span_of = [&](Range part) {
    return document.span_of({bytes.start + part.start, bytes.start + part.end}, OffsetUnit::byte);
  };
  const Range whole{0, passage.size()};
  const Snippet snippet(passage, *found, unit);
  const std::vector<std::string>& headings = match.passage.headings;
  return options.select(
      {{"source", match.label},
       {"documentId", document.source().id()},
       {"score", match.score},
       {"snippet", snippet.line()},
       {"highlights", snippet.highlights()},
       {"headings", List(headings.begin(), headings.end())},
       {"range", range_of(found->tightest)},
       {"span", span_of(found->tightest)},
       {"passage", Record{{"text", passage}, {"range", range_of(whole)}, {"span", span_of(whole)}}},
       {"offsetUnit", name_of(unit)}});
}

}  // namespace verbatim
