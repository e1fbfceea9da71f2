#include "markdown/front_matter/front_matter.hpp"

#include <charconv>

#include "markdown/front_matter/entries.hpp"
#include "markdown/syntax/characters.hpp"
#include "markup/utf8.hpp"

namespace verbatim::markdown {
namespace {

using Language = FrontMatter::Language;

// The fence that the line at `at` is, or nothing.
std::string_view fence_at(std::string_view source, std::size_t at) {
  const std::string_view fence = source.substr(at, 3);
  if (fence != "---" && fence != "+++" && fence != "...") return {};
  const std::size_t end = skip_blanks(source, at + 3);
  return end == source.size() || is_line_ending(source[end]) ? fence : std::string_view();
}

std::optional<std::vector<Entry>> entries_of(std::string_view source, Language language,
                                             Span body) {
  const auto read = language == Language::yaml ? yaml_entries : toml_entries;
  return read(source.substr(0, body.end), body.start);
}

// The items of `[a, "b"]`, which both languages have. None if it holds a list or a map.
std::vector<Span> bracketed_items(std::string_view source, Span list) {
  source = source.substr(0, list.end);
  std::vector<Span> items;
  for (std::size_t at = list.start; peek(source, at) != ']' && at < list.end;) {
    const std::size_t start = at = skip_white(source, at + 1);
    if (const char first = peek(source, start); is_quote(first)) {
      for (++at; at < list.end && source[at] != first;)
        at += source[at] == '\\' && first == '"' ? 2 : 1;
    }
    at = markup::find_any<',', ']', '[', '{'>(source, std::min(at, list.end));
    if (peek(source, at) != ',' && peek(source, at) != ']') return {};
    if (at > start) items.push_back(trim(source, {start, at}));
  }
  return items;
}

}  // namespace

std::optional<FrontMatter> find_front_matter(std::string_view source) {
  const std::size_t start = markup::bom_length(source);
  const std::string_view opening = fence_at(source, start);
  if (opening != "---" && opening != "+++") return std::nullopt;
  const Language language = opening == "---" ? Language::yaml : Language::toml;

  const std::size_t body = next_line(source, line_end(source, start));
  for (std::size_t at = body; at < source.size(); at = next_line(source, line_end(source, at))) {
    const std::string_view fence = fence_at(source, at);
    if (fence != opening && (fence != "..." || language != Language::yaml)) continue;
    if (!entries_of(source, language, {body, at})) break;
    return FrontMatter{language, {start, at + fence.size()}, {body, at}};
  }
  return std::nullopt;
}

std::vector<Scalar> scalars_of(std::string_view source, const FrontMatter& front_matter) {
  const auto read = front_matter.language == Language::yaml ? yaml_scalar : toml_scalar;
  const auto entries = entries_of(source, front_matter.language, front_matter.body);
  std::vector<Scalar> scalars;
  for (const Entry& entry : *entries) {
    const Span written = trim(source, entry.value);
    if (length(written) == 0) continue;
    const std::optional<Value> key = read(slice(source, entry.key));
    if (!key) continue;
    const bool is_list = entry.is_collection || source[written.start] == '[';
    const std::vector<Span> items = entry.is_collection ? yaml_items(source, entry.value)
                                    : is_list           ? bracketed_items(source, written)
                                                        : std::vector{written};
    // Each item has the key again.
    constexpr std::size_t longest_key_of_list = 256;
    if (is_list && key->text.size() > longest_key_of_list) continue;
    for (const Span item : items) {
      std::optional<Value> value = read(slice(source, item));
      if (!value) continue;
      const Span span{is_list ? item.start : entry.key.start, item.start + value->size};
      scalars.push_back({key->text, std::move(value->text), span});
    }
  }
  return scalars;
}

std::size_t append_escaped(std::string& value, std::string_view text, std::size_t at) {
  const char letter = peek(text, at + 1);
  if (is_line_ending(letter)) return skip_white(text, at + 1);

  constexpr std::string_view letters = "ntrbf\"\\/ ";
  constexpr std::string_view meanings = "\n\t\r\b\f\"\\/ ";
  if (const std::size_t index = letters.find(letter); index != std::string_view::npos) {
    value += meanings[index];
    return at + 2;
  }
  const std::size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
  if (digits > 0 && at + 2 + digits <= text.size()) {
    const char* first = text.data() + at + 2;
    std::uint32_t code = 0;
    if (std::from_chars(first, first + digits, code, 16).ptr == first + digits) {
      const bool is_character = code != 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
      value += markup::Utf8Character(is_character ? code : 0xFFFD).view();
      return at + 2 + digits;
    }
  }
  value += '\\';
  return at + 1;
}

}  // namespace verbatim::markdown
