#include "mail/flowed.hpp"

namespace verbatim::mail {

void push_flowed_text(std::string_view text, bool deletes_space, plugin::Runs& runs) {
  std::size_t goes_on_at_depth = SIZE_MAX;
  for (std::size_t start = 0, next = 0; start < text.size(); start = next) {
    std::size_t end = std::min(text.find('\n', start), text.size());
    next = end + 1;
    if (end > start && text[end - 1] == '\r') --end;
    const std::size_t depth = std::min(text.find_first_not_of('>', start), end) - start;
    // One space after the marks of quoting only protects what follows it.
    const std::size_t first = start + depth + (text.substr(start + depth).starts_with(' ') ? 1 : 0);
    const std::string_view line = text.substr(first, end - first);
    const bool goes_on = line.ends_with(' ') && line != "-- ";

    const bool continues = depth == goes_on_at_depth;
    if (!continues && start != 0) runs.mark(plugin::Mark::hard_line);
    const plugin::Span own{continues ? first : start, goes_on && deletes_space ? end - 1 : end};
    if (own.start < own.end) runs.verbatim(own);
    goes_on_at_depth = goes_on ? depth : SIZE_MAX;
  }
}

}  // namespace verbatim::mail
