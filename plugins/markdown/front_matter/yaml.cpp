// The top level of a YAML mapping.
#include <algorithm>

#include "markdown/front_matter/entries.hpp"
#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

// Bytes with which a plain scalar cannot start.
bool is_indicator(char c) {
  return std::string_view("[]{},#&*!|>%@`").find(c) != std::string_view::npos;
}

// The end of the key that a line starts with, where its colon is, or 0.
std::size_t key_end(std::string_view line) {
  if (is_indicator(line[0]) || line[0] == ':') return 0;
  std::size_t at = is_quote(line[0]) ? line.find(line[0], 1) : 0;
  for (; (at = line.find(':', at)) != std::string_view::npos; ++at) {
    if (at + 1 == line.size() || is_blank(line[at + 1])) return at;
  }
  return 0;
}

// Whether a line that is not indented still belongs to the value before it.
bool continues_value(std::string_view line) {
  return line == "-" || line.starts_with("- ") || line[0] == ']' || line[0] == '}';
}

// Appends white space that holds line endings: one is a space, and each further one a line feed.
std::size_t append_folded_space(std::string& value, std::string_view text, std::size_t at) {
  const std::size_t end = skip_white(text, at);
  const std::string_view space = slice(text, {at, end});
  std::size_t endings = 0;
  for (std::size_t i = 0; (i = line_end(space, i)) < space.size(); i = next_line(space, i))
    ++endings;
  if (endings > 1) {
    value.append(endings - 1, '\n');
  } else {
    value += endings == 1 ? " " : space;
  }
  return end;
}

std::optional<Value> quoted_scalar(std::string_view written) {
  const char quote = written[0];
  std::string value;
  for (std::size_t at = 1; at < written.size();) {
    const char c = written[at];
    if (c == quote && (quote == '"' || peek(written, ++at) != quote)) {
      return Value{std::move(value), quote == '"' ? at + 1 : at};
    }
    if (c == '\\' && quote == '"') {
      at = append_escaped(value, written, at);
    } else if (is_white(c)) {
      at = append_folded_space(value, written, at);
    } else {
      value += written[at++];
    }
  }
  return std::nullopt;
}

// After '|' lines are kept, and after '>' they are joined. The final line ending is left out.
Value block_scalar(std::string_view written) {
  std::size_t at = next_line(written, line_end(written, 0));
  std::string value;
  if (written[0] == '>') {
    for (at = skip_white(written, at); at < written.size();) {
      const std::size_t end = line_end(written, at);
      value += slice(written, {at, end});
      at = append_folded_space(value, written, end);
    }
    return {std::move(value), written.size()};
  }
  std::size_t indent = 0;
  for (; at < written.size(); at = next_line(written, at)) {
    const std::size_t spaces = skip_run(written, at, ' ') - at;
    if (value.empty()) indent = spaces;
    if (!value.empty()) value += '\n';
    const std::size_t start = at + std::min(spaces, indent);
    at = line_end(written, start);
    value += slice(written, {start, at});
  }
  return {std::move(value), written.size()};
}

std::optional<Value> plain_scalar(std::string_view written) {
  std::string value;
  std::size_t at = 0;
  while (at < written.size()) {
    if (!is_white(written[at])) {
      value += written[at++];
    } else if (peek(written, skip_white(written, at)) == '#') {
      break;
    } else {
      at = append_folded_space(value, written, at);
    }
  }
  if (value == "~" || value == "null") return std::nullopt;
  return Value{std::move(value), at};
}

// Whether the value starts on a later line with a key or an item of its own.
bool is_collection(std::string_view text, Span value) {
  std::size_t at = skip_blanks(text, value.start);
  if (at < value.end && !is_line_ending(text[at])) return false;
  at = skip_white(text, at);
  if (at >= value.end) return false;
  const std::string_view line = slice(text, {at, line_end(text, at)});
  return continues_value(line) || key_end(line) != 0;
}

}  // namespace

std::optional<std::vector<Entry>> yaml_entries(std::string_view text, std::size_t start) {
  std::vector<Entry> entries;
  std::size_t one_word_keys = 0;
  for (std::size_t at = start, end = 0; at < text.size(); at = next_line(text, end)) {
    end = line_end(text, at);
    const std::string_view line = slice(text, {at, end});
    const char first = peek(line, skip_blanks(line, 0));
    if (first == '\0' || line[0] == '#' || (first == '#' && entries.empty())) continue;

    if (is_blank(line[0]) || continues_value(line)) {
      if (entries.empty()) return std::nullopt;
      entries.back().value.end = end;
    } else if (const std::size_t colon = key_end(line); colon != 0) {
      entries.push_back({trim(text, {at, at + colon}), {at + colon + 1, end}});
      const std::string_view key = slice(text, entries.back().key);
      if (is_quote(key[0]) || key.find(' ') == std::string_view::npos) ++one_word_keys;
    } else {
      return std::nullopt;
    }
  }
  // Prose has colons too: after several words, or once in a paragraph that stands apart.
  const bool stands_apart = is_line_ending(peek(text, skip_blanks(text, start)));
  if (one_word_keys < (stands_apart ? 2 : 1)) return std::nullopt;

  for (Entry& entry : entries) entry.is_collection = is_collection(text, entry.value);
  return entries;
}

std::vector<Span> yaml_items(std::string_view text, Span value) {
  std::vector<Span> items;
  std::optional<std::size_t> indent;
  for (std::size_t at = value.start, end = 0; at < value.end; at = next_line(text, end)) {
    end = line_end(text, at);
    const Span line = trim(text, {at, end});
    if (length(line) == 0 || text[line.start] == '#') continue;
    if (!indent) indent = line.start - at;
    if (line.start - at != indent) continue;
    if (!slice(text, line).starts_with("- ")) break;
    Span item = trim(text, {line.start + 1, end});
    // An author is often a map, whose first key is the name.
    if (slice(text, item).starts_with("name: ")) item = trim(text, {item.start + 5, end});
    if (length(item) != 0 && key_end(slice(text, item)) == 0) items.push_back(item);
  }
  return items;
}

std::optional<Value> yaml_scalar(std::string_view written) {
  if (is_quote(written[0])) return quoted_scalar(written);
  if (written[0] == '|' || written[0] == '>') return block_scalar(written);
  if (is_indicator(written[0])) return std::nullopt;
  return plain_scalar(written);
}

}  // namespace verbatim::markdown
