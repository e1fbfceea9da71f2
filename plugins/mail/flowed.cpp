#include "mail/flowed.hpp"

#include "markup/ascii.hpp"
#include "markup/plain_text.hpp"

namespace verbatim::mail {
namespace {

using plugin::Mark;
using plugin::Span;

struct FlowedLine {
  FlowedLine(std::string_view text, std::size_t start)
      : end(std::min(text.find('\n', start), text.size())), next(end + 1) {
    if (end > start && text[end - 1] == '\r') --end;
    depth = std::min(text.find_first_not_of('>', start), end) - start;
    // One space after the marks of quoting only protects what follows it (4.4).
    first = start + depth + (text.substr(start + depth).starts_with(' ') ? 1 : 0);
    const std::string_view words = text.substr(first, end - first);
    is_signature = words == "-- ";
    goes_on = words.ends_with(' ') && !is_signature;
    is_blank = depth == 0 && markup::is_blank(words);
  }

  std::size_t end;
  std::size_t next;
  std::size_t depth;
  std::size_t first;  // Of its own text.
  bool is_signature;  // The line before a signature is never part of a paragraph (4.3).
  bool goes_on;
  bool is_blank;
};

}  // namespace

void push_flowed_text(std::string_view text, bool deletes_space, plugin::Runs& runs) {
  std::size_t goes_on_at_depth = SIZE_MAX;
  runs.mark(Mark::preformatted_start);
  for (std::size_t start = 0; start < text.size();) {
    const FlowedLine line(text, start);
    const bool continues = line.depth == goes_on_at_depth && !line.is_signature;
    if (line.is_blank && !(continues && line.goes_on)) {
      runs.mark(Mark::preformatted_end);
      runs.mark(Mark::preformatted_start);
      goes_on_at_depth = SIZE_MAX;
    } else {
      if (!continues) runs.mark(Mark::line);
      const Span own{continues || line.depth == 0 ? line.first : start,
                     line.goes_on && deletes_space ? line.end - 1 : line.end};
      markup::push_plain_lines(text, own, runs);
      goes_on_at_depth = line.goes_on ? line.depth : SIZE_MAX;
    }
    start = line.next;
  }
  runs.mark(Mark::preformatted_end);
}

}  // namespace verbatim::mail
