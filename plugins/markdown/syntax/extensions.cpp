#include "markdown/syntax/extensions.hpp"

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

using markup::is_alpha;
using markup::is_alphanumeric;

constexpr std::size_t nowhere = std::string_view::npos;

bool has_any(std::string_view text, std::string_view bytes) {
  return text.find_first_of(bytes) != nowhere;
}

}  // namespace

std::optional<std::size_t> scan_math(std::string_view text, std::size_t at) {
  const bool is_display = peek(text, at + 1) == '$';
  const std::size_t start = at + (is_display ? 2 : 1);
  const std::size_t close = text.find(is_display ? "$$" : "$", start);
  if (close == nowhere) return std::nullopt;
  const std::string_view math = slice(text, {start, close});
  if (math.empty() || has_any(math, "`") || math.find("](") != nowhere) return std::nullopt;
  if (is_display) return close + 2;

  const bool stands_apart =
      (at == 0 || !is_alphanumeric(text[at - 1])) && !is_alphanumeric(peek(text, close + 1));
  const bool is_tight = !is_white(math.front()) && !is_white(math.back()) && math.back() != '\\';
  return stands_apart && is_tight ? std::optional(close + 1) : std::nullopt;
}

std::optional<WikiLink> scan_wiki_link(std::string_view text, std::size_t at) {
  // Otherwise it is an index, as in x[[i]], or a test of the shell.
  if (peek(text, at + 1) != '[' || (at > 0 && is_alphanumeric(text[at - 1]))) return std::nullopt;
  const Span inner{at + 2, markup::find_any<'[', ']', '\n', '\r', '`'>(text, at + 2)};
  const std::size_t end = inner.end + 2;
  if (!text.substr(inner.end).starts_with("]]") || is_blank(peek(text, inner.start)) ||
      peek(text, end) == '(' || peek(text, end) == '[') {
    return std::nullopt;
  }
  const std::size_t bar = markup::portable::find_any<'|'>(text.substr(0, inner.end), inner.start);
  // In a table, the bar is escaped.
  const Span page =
      trim(text, {inner.start, bar - (bar < inner.end && text[bar - 1] == '\\' ? 1 : 0)});
  const Span label = bar < inner.end ? trim(text, {bar + 1, inner.end}) : page;
  const bool is_name =
      std::ranges::any_of(slice(text, page), [](char c) { return is_alpha(c) || !is_ascii(c); });
  if (!is_name || length(label) == 0) return std::nullopt;
  return WikiLink{page, label, end};
}

Span without_attributes(std::string_view text, Span content) {
  const std::string_view written = slice(text, content);
  if (!written.ends_with('}')) return content;
  const std::size_t open = written.rfind('{');
  if (open == nowhere || open == 0 || written[open - 1] == '\\' ||
      !has_any(written.substr(open + 1, 1), "#.:") || written.substr(open).starts_with("{..") ||
      has_any(written.substr(open), "\r\n")) {
    return content;
  }
  return trim(text, {content.start, content.start + open});
}

std::optional<Span> scan_box_title(std::string_view line) {
  const char mark = line.front();
  std::size_t at = skip_run(line, 0, mark);
  if (at < 3 || (mark != ':' && at > 3)) return std::nullopt;
  at = skip_blanks(line, at + (peek(line, at) == '+' ? 1 : 0));
  const Span type{at, skip_while(line, at, [](char c) { return is_alphanumeric(c) || c == '-'; })};
  const Span rest = trim(line, {type.end, line.size()});
  const std::string_view after = slice(line, rest);
  const auto is_enclosed = [&](char opener, char closer) {
    return after.size() >= 2 && after.front() == opener && after.back() == closer;
  };
  if (is_enclosed('"', '"') || is_enclosed('[', ']'))
    return trim(line, {rest.start + 1, rest.end - 1});
  if (mark == ':' && is_enclosed('{', '}')) return type;
  if (length(type) == 0 || mark == '=') return std::nullopt;
  if (after.empty()) return type;
  // Several words may be a title, or further types.
  return mark == ':' && rest.start > type.end ? rest : Span{type.start, rest.end};
}

bool starts_module_code(std::string_view line, Dialect dialect) {
  if (dialect == Dialect::mdx) return line.starts_with("import ") || line.starts_with("export ");
  return line.starts_with("import ") &&
         (line.find(" from '@") != nowhere || line.find(" from \"@") != nowhere ||
          line.find(" from '.") != nowhere || line.find(" from \".") != nowhere);
}

std::optional<std::size_t> ComponentScanner::scan(std::string_view text, std::size_t at) {
  if (at < none_before_) return std::nullopt;
  const bool is_comment = text.substr(at).starts_with("{/*");
  const char first = peek(text, at + (peek(text, at + 1) == '/' ? 2 : 1));
  if (!is_comment && (text[at] != '<' || (first != '>' && (first < 'A' || first > 'Z')))) {
    return std::nullopt;
  }
  std::size_t braces = is_comment ? 1 : 0;
  for (++at; at < text.size() && (braces > 0 || text[at] != '<'); ++at) {
    if (braces == 0 && is_quote(text[at]))
      at = std::min(text.find(text[at], at + 1), text.size() - 1);
    if (text[at] == '{') ++braces;
    if (text[at] == '}' && braces > 0) --braces;
    if (braces == 0 && (is_comment || text[at] == '>')) return at + 1;
  }
  none_before_ = at;
  return std::nullopt;
}

}  // namespace verbatim::markdown
