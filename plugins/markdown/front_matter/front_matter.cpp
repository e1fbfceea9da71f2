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
    std::optional<Value> key = read(slice(source, entry.key));
    std::optional<Value> value = read(slice(source, written));
    if (!key || !value) continue;
    scalars.push_back({std::move(key->text),
                       std::move(value->text),
                       {entry.key.start, written.start + value->size}});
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
