#include "markdown/inline/code_spans.hpp"

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

// The next run of backticks. It is empty if there is none.
[[gnu::always_inline]] inline Span next_run(std::string_view text, std::size_t from) {
  const std::size_t start = markup::find_any<'`'>(text, from);
  return {start, skip_run(text, start, '`')};
}

bool is_padding(char c) { return c == ' ' || is_line_ending(c); }

}  // namespace

Span without_padding(std::string_view text, Span code) {
  if (!is_padding(text[code.start]) || !is_padding(text[code.end - 1])) return code;
  if (skip_while(text, code.start, is_padding) == code.end) return code;
  const std::string_view padded = slice(text, code);
  return {code.start + (padded.starts_with("\r\n") ? 2 : 1),
          code.end - (padded.ends_with("\r\n") ? 2 : 1)};
}

Span CodeSpans::find_closer(std::string_view text, Span opener) {
  if (last_run_ && (*last_run_)[length(opener)] <= opener.start) return {};

  for (Span run = next_run(text, opener.end); length(run) > 0; run = next_run(text, run.end)) {
    if (length(run) == length(opener)) return run;
  }
  last_run_.emplace();
  for (Span run = next_run(text, opener.end); length(run) > 0; run = next_run(text, run.end)) {
    (*last_run_)[length(run)] = run.start;
  }
  return {};
}

}  // namespace verbatim::markdown
