#include "plain/text.hpp"

#include <algorithm>

#include "markup/ascii.hpp"

namespace verbatim::plain {
namespace {

using plugin::Mark;

constexpr bool is_control(char byte) {
  return (static_cast<unsigned char>(byte) < ' ' && byte != '\t') || byte == '\x7F';
}

std::size_t find_control(std::string_view text, std::size_t at) {
  return std::find_if(text.begin() + at, text.end(), is_control) - text.begin();
}

// Where the next line starts, given the line end at `at`.
std::size_t after_line_end(std::string_view text, std::size_t at) {
  return at + (text.substr(at, 2) == "\r\n" ? 2 : 1);
}

bool is_blank_line(std::string_view text, std::size_t at) {
  while (at < text.size() && (text[at] == ' ' || text[at] == '\t')) ++at;
  return at == text.size() || markup::is_space(text[at]);
}

// Returns where the paragraph ends.
std::size_t push_paragraph(std::string_view text, std::size_t start, plugin::Runs& runs) {
  std::size_t at = find_control(text, start);
  while (at < text.size() && text[at] != '\f') {
    if (text[at] == '\n' || text[at] == '\r') {
      if (is_blank_line(text, after_line_end(text, at))) break;
      at = find_control(text, after_line_end(text, at));
      continue;
    }
    // The engine would drop it, and so make one word or number of the two that it separates.
    if (start < at) runs.verbatim({start, at});
    runs.replacement({at, at + 1}, " ");
    start = at + 1;
    at = find_control(text, start);
  }
  if (start < at) runs.verbatim({start, at});
  return at;
}

}  // namespace

void push_text(std::string_view text, plugin::Runs& runs) {
  for (std::size_t at = 0, first = 0; (first = markup::skip_space(text, at)) < text.size();) {
    // The first line keeps its indentation.
    while (first > at && !is_control(text[first - 1])) --first;
    runs.mark(Mark::preformatted_start);
    at = push_paragraph(text, first, runs);
    runs.mark(Mark::preformatted_end);
  }
}

}  // namespace verbatim::plain
