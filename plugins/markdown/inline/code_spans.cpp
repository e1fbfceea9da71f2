#include "markdown/inline/code_spans.hpp"

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

// The next run of backticks. It is empty if there is none.
Span next_run(std::string_view text, std::size_t from) {
  const std::size_t start = markup::find_any<'`'>(text, from);
  return {start, skip_run(text, start, '`')};
}

bool is_padding(char c) { return c == ' ' || is_line_ending(c); }

// Takes one space or line ending from each end, if both have one and there is something else.
Span without_padding(std::string_view text, Span code) {
  if (!is_padding(text[code.start]) || !is_padding(text[code.end - 1])) return code;
  if (skip_while(text, code.start, is_padding) == code.end) return code;
  const std::string_view padded = slice(text, code);
  return {code.start + (padded.starts_with("\r\n") ? 2 : 1),
          code.end - (padded.ends_with("\r\n") ? 2 : 1)};
}

}  // namespace

std::optional<Inline> CodeSpans::scan(std::string_view text, Span opener) {
  if (last_run_ && (*last_run_)[length(opener)] <= opener.start) return std::nullopt;

  for (Span run = next_run(text, opener.end); length(run) > 0; run = next_run(text, run.end)) {
    if (length(run) != length(opener)) continue;
    return Inline{
        Kind::code, {opener.start, run.end}, without_padding(text, {opener.end, run.start})};
  }
  last_run_.emplace();
  for (Span run = next_run(text, opener.end); length(run) > 0; run = next_run(text, run.end)) {
    (*last_run_)[length(run)] = run.start;
  }
  return std::nullopt;
}

}  // namespace verbatim::markdown
