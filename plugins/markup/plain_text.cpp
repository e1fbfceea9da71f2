#include "markup/plain_text.hpp"

#include <algorithm>
#include <verbatim/control_sequences.hpp>

#include "markup/ascii.hpp"

namespace verbatim::markup {
namespace {

constexpr bool is_control(char byte) {
  return (static_cast<unsigned char>(byte) < ' ' && byte != '\t') || byte == '\x7F';
}

// The next control, or the next byte that leads those of C1 among other characters.
std::size_t find_control(std::string_view text, std::size_t at) {
  const auto may_be = [](char byte) { return is_control(byte) || byte == '\xC2'; };
  return std::find_if(text.begin() + at, text.end(), may_be) - text.begin();
}

// Whether the line end at `at` has a blank line after it.
bool ends_paragraph(std::string_view text, std::size_t at) {
  at += text.substr(at, 2) == "\r\n" ? 2 : 1;
  while (at < text.size() && (text[at] == ' ' || text[at] == '\t')) ++at;
  return at == text.size() || is_space(text[at]);
}

// Returns where the paragraph ends.
std::size_t push_plain_paragraph(std::string_view text, std::size_t start, plugin::Runs& runs) {
  std::size_t at = find_control(text, start);
  for (; at < text.size() && text[at] != '\f'; at = find_control(text, at)) {
    const bool ends_line = text[at] == '\n' || text[at] == '\r';
    if (ends_line && ends_paragraph(text, at)) break;
    if (const std::optional<ControlSequence> sequence = control_sequence_at(text, at)) {
      at = sequence->end;
    } else if (ends_line || text[at] == '\xC2') {
      ++at;
    } else {
      // The engine would drop this control, and so make one word or number of two.
      if (start < at) runs.verbatim({start, at});
      runs.replacement({at, at + 1}, " ");
      start = ++at;
    }
  }
  if (start < at) runs.verbatim({start, at});
  return at;
}

}  // namespace

void push_plain_text(std::string_view text, plugin::Runs& runs) {
  for (std::size_t at = 0, first = 0; (first = skip_space(text, at)) < text.size();) {
    // The first line keeps its indentation.
    while (first > at && !is_control(text[first - 1])) --first;
    runs.mark(plugin::Mark::preformatted_start);
    at = push_plain_paragraph(text, first, runs);
    runs.mark(plugin::Mark::preformatted_end);
  }
}

void push_plain_lines(std::string_view text, plugin::Span lines, plugin::Runs& runs) {
  text = text.substr(0, lines.end);
  for (std::size_t at = lines.start; (at = push_plain_paragraph(text, at, runs)) < lines.end;
       ++at) {
    runs.mark(plugin::Mark::line);
  }
}

}  // namespace verbatim::markup
