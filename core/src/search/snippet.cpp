#include "search/snippet.hpp"

#include <algorithm>

#include "text/boundaries.hpp"
#include "text/offset_index.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// In bytes of text.
constexpr std::size_t snippet_lead = 70;
constexpr std::size_t snippet_bytes = 240;
constexpr std::string_view ellipsis = "\u2026";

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

void append(std::string& line, std::string_view text) {
  for (const char byte : text) {
    if (!is_blank(byte)) {
      line += byte;
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
  }
}

}  // namespace

Snippet::Snippet(std::string_view text, const Occurrences& found, OffsetUnit unit) {
  // If the phrases lie far apart, the first of them is shown.
  Slice core = found.best;
  if (core.size() > snippet_bytes) {
    core.end = std::find_if(found.all.begin(), found.all.end(), [&](Slice place) {
                 return place.end > core.start;
               })->end;
  }
  const Slice window = window_around(text, core);
  if (window.start > 0) line = ellipsis;
  std::size_t done = window.start;
  for (const Slice place : found.all) {
    const Slice shown{std::max(place.start, window.start), std::min(place.end, window.end)};
    if (shown.start >= shown.end) continue;
    append(line, text.substr(done, shown.start - done));
    const std::uint64_t start = length_in(unit, line);
    append(line, text.substr(shown.start, shown.end - shown.start));
    highlights.push_back({start, length_in(unit, line)});
    done = shown.end;
  }
  append(line, text.substr(done, window.end - done));
  if (line.ends_with(' ')) line.pop_back();
  if (text.find_first_not_of(" \n\t", window.end) != text.npos) line += ellipsis;
}

}  // namespace verbatim
