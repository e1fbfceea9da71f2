#include "markup/find.hpp"

#include <cstring>

namespace verbatim::markup {

std::string_view find_pattern(const plugin::Items& items) {
  const std::string_view pattern = items.argument().value_or("");
  if (pattern.empty()) throw plugin::BadArgument("the pattern is empty");
  return pattern;
}

void push_matches(plugin::Items& items, std::string_view source, Span span,
                  std::string_view pattern) {
  // memmem is linear on any input, which string_view::find is not.
  while (const void* found =
             memmem(source.data() + span.start, length(span), pattern.data(), pattern.size())) {
    const std::size_t start = static_cast<const char*>(found) - source.data();
    span.start = start + pattern.size();
    items.push({"match", Span{start, span.start}});
  }
}

}  // namespace verbatim::markup
