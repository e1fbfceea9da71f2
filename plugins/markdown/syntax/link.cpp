#include "markdown/syntax/link.hpp"

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

constexpr std::size_t longest_label = 999;  // In characters.
constexpr std::size_t deepest_parentheses = 32;

// The text from the opener at `start` to the next `closer`, if no `forbidden` byte comes first.
template <char closer, char... forbidden>
std::optional<Part> scan_enclosed(std::string_view text, std::size_t start) {
  std::size_t at = start + 1;
  while ((at = markup::find_any<'\\', closer, forbidden...>(text, at)) < text.size()) {
    if (text[at] == closer) return Part{{start + 1, at}, at + 1};
    if (text[at] != '\\') break;
    at += is_escape(text, at) ? 2 : 1;
  }
  return std::nullopt;
}

// The title that follows a destination, after the white space that it needs.
std::optional<Part> scan_title_after(std::string_view text, const Part& destination) {
  const std::size_t at = skip_white(text, destination.end);
  return at > destination.end ? scan_title(text, at) : std::nullopt;
}

bool ends_line(std::string_view text, std::size_t at) {
  at = skip_blanks(text, at);
  return at == text.size() || is_line_ending(text[at]);
}

}  // namespace

bool is_too_long_for_label(std::string_view label) {
  if (label.size() <= longest_label) return false;
  const auto continuations = std::count_if(label.begin(), label.end(), is_continuation);
  return label.size() - continuations > longest_label;
}

std::optional<Part> scan_label(std::string_view text, std::size_t at) {
  if (peek(text, at) != '[') return std::nullopt;
  const std::optional<Part> label = scan_enclosed<']', '['>(text, at);
  if (label && is_too_long_for_label(slice(text, label->inner))) return std::nullopt;
  return label;
}

std::optional<Part> scan_footnote_label(std::string_view text, std::size_t at) {
  if (peek(text, at) != '[' || peek(text, at + 1) != '^') return std::nullopt;
  const std::optional<Part> label = scan_enclosed<']', '[', ' ', '\t', '\n', '\r'>(text, at + 1);
  if (!label || label->inner.start == label->inner.end) return std::nullopt;
  return label;
}

std::optional<Part> scan_destination(std::string_view text, std::size_t at) {
  if (peek(text, at) == '<') return scan_enclosed<'>', '<', '\n', '\r'>(text, at);

  std::size_t depth = 0;
  std::size_t end = at;
  for (; end < text.size(); ++end) {
    const auto byte = static_cast<unsigned char>(text[end]);
    if (byte <= ' ' || byte == 0x7f || (byte == ')' && depth == 0)) break;
    if (byte == '(' && ++depth > deepest_parentheses) break;
    if (byte == ')') --depth;
    if (is_escape(text, end)) ++end;
  }
  if (depth != 0) return std::nullopt;
  return Part{{at, end}, end};
}

std::optional<Part> scan_title(std::string_view text, std::size_t at) {
  switch (peek(text, at)) {
    case '"':
      return scan_enclosed<'"'>(text, at);
    case '\'':
      return scan_enclosed<'\''>(text, at);
    case '(':
      return scan_enclosed<')', '('>(text, at);
    default:
      return std::nullopt;
  }
}

std::optional<LinkTail> scan_inline_tail(std::string_view text, std::size_t at) {
  if (peek(text, at) != '(') return std::nullopt;
  const std::optional<Part> destination = scan_destination(text, skip_white(text, at + 1));
  if (!destination) return std::nullopt;

  const std::optional<Part> title = scan_title_after(text, *destination);
  const std::size_t close = skip_white(text, title ? title->end : destination->end);
  if (peek(text, close) != ')') return std::nullopt;
  return LinkTail{destination->inner, title ? std::optional(title->inner) : std::nullopt,
                  close + 1};
}

std::optional<LinkTail> scan_definition_tail(std::string_view text, std::size_t at) {
  if (peek(text, at) != ':') return std::nullopt;
  const std::size_t start = skip_white(text, at + 1);
  const std::optional<Part> destination = scan_destination(text, start);
  if (!destination || destination->end == start) return std::nullopt;

  const std::optional<Part> title = scan_title_after(text, *destination);
  if (title && ends_line(text, title->end)) {
    return LinkTail{destination->inner, title->inner, title->end};
  }
  if (!ends_line(text, destination->end)) return std::nullopt;
  return LinkTail{destination->inner, std::nullopt, destination->end};
}

}  // namespace verbatim::markdown
