// The keys of a TOML document that come before its first table.
#include "markdown/front_matter/entries.hpp"
#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

std::optional<Value> string_scalar(std::string_view written) {
  const char quote = written[0];
  const bool is_long = skip_run(written.substr(0, 3), 0, quote) == 3;
  const std::string_view fence = written.substr(0, is_long ? 3 : 1);
  std::size_t at = fence.size();
  if (is_long && is_line_ending(peek(written, at))) at = next_line(written, at);

  std::string value;
  while (at < written.size()) {
    // A long string may end in quotes of its own.
    if (written.substr(at).starts_with(fence) && (!is_long || peek(written, at + 3) != quote)) {
      return Value{std::move(value), at + fence.size()};
    }
    if (written[at] == '\\' && quote == '"') {
      at = append_escaped(value, written, at);
    } else if (is_line_ending(written[at])) {
      if (!is_long) break;
      value += '\n';
      at = next_line(written, at);
    } else {
      value += written[at++];
    }
  }
  return std::nullopt;
}

// Steps over strings and brackets to the first of `stops` outside them, or to the end of the text.
std::optional<std::size_t> skip_to(std::string_view text, std::size_t at, std::string_view stops) {
  for (std::size_t depth = 0; at < text.size();) {
    const char c = text[at];
    if (depth == 0 && stops.find(c) != std::string_view::npos) break;
    if (is_quote(c)) {
      const std::optional<Value> string = string_scalar(text.substr(at));
      if (!string) return std::nullopt;
      at += string->size;
      continue;
    }
    if (c == '[' || c == '{') ++depth;
    if ((c == ']' || c == '}') && depth > 0) --depth;
    at = c == '#' ? line_end(text, at) : at + 1;
  }
  return at;
}

bool is_key(std::string_view key) {
  const auto is_bare = [](char c) { return !is_white(c) && c != ',' && c != ':'; };
  return !key.empty() && (is_quote(key[0]) || skip_while(key, 0, is_bare) == key.size());
}

}  // namespace

std::optional<std::vector<Entry>> toml_entries(std::string_view text, std::size_t start) {
  std::vector<Entry> entries;
  bool has_key = false;
  bool is_in_table = false;
  for (std::size_t at = start; (at = skip_white(text, at)) < text.size(); at = line_end(text, at)) {
    is_in_table = is_in_table || text[at] == '[';
    if (text[at] == '#' || text[at] == '[') continue;

    const std::optional<std::size_t> equals = skip_to(text, at, "=\n\r");
    if (!equals || peek(text, *equals) != '=') return std::nullopt;
    const Span key = trim(text, {at, *equals});
    const std::optional<std::size_t> end = skip_to(text, *equals + 1, "#\n\r");
    if (!end || !is_key(slice(text, key))) return std::nullopt;

    has_key = true;
    if (!is_in_table) entries.push_back({key, {*equals + 1, *end}});
    at = *end;
  }
  if (!has_key) return std::nullopt;
  return entries;
}

std::optional<Value> toml_scalar(std::string_view written) {
  if (is_quote(written[0])) return string_scalar(written);
  if (written[0] == '[' || written[0] == '{') return std::nullopt;
  return Value{std::string(written), written.size()};
}

}  // namespace verbatim::markdown
