#include "markdown/syntax/html.hpp"

#include <algorithm>

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

constexpr auto literal_names =
    std::to_array<std::string_view>({"pre", "script", "style", "textarea"});

constexpr auto block_names = std::to_array<std::string_view>(
    {"address", "article",  "aside",   "base",     "basefont", "blockquote", "body",
     "caption", "center",   "col",     "colgroup", "dd",       "details",    "dialog",
     "dir",     "div",      "dl",      "dt",       "fieldset", "figcaption", "figure",
     "footer",  "form",     "frame",   "frameset", "h1",       "h2",         "h3",
     "h4",      "h5",       "h6",      "head",     "header",   "hr",         "html",
     "iframe",  "legend",   "li",      "link",     "main",     "menu",       "menuitem",
     "nav",     "noframes", "ol",      "optgroup", "option",   "p",          "param",
     "search",  "section",  "summary", "table",    "tbody",    "td",         "tfoot",
     "th",      "thead",    "title",   "tr",       "track",    "ul"});

// Indexed by HtmlBlock.
constexpr auto terminators = std::to_array<std::string_view>({"-->", "?>", "]]>", ">"});

bool is_one_of(std::string_view name, std::span<const std::string_view> names) {
  return std::any_of(names.begin(), names.end(), [name](std::string_view known) {
    return markup::equals_ignoring_case(name, known);
  });
}

// The kind of markup other than a tag that `text` starts with.
std::optional<HtmlBlock> terminated_kind(std::string_view text) {
  if (text.starts_with("<!--")) return HtmlBlock::comment;
  if (text.starts_with("<?")) return HtmlBlock::instruction;
  if (text.starts_with("<![CDATA[")) return HtmlBlock::cdata;
  if (text.starts_with("<!") && markup::is_alpha(peek(text, 2))) return HtmlBlock::declaration;
  return std::nullopt;
}

std::size_t skip_tag_name(std::string_view text, std::size_t at) {
  if (!markup::is_alpha(peek(text, at))) return at;
  return skip_while(text, at, [](char c) { return markup::is_alphanumeric(c) || c == '-'; });
}

bool starts_attribute(char c) { return markup::is_alpha(c) || c == '_' || c == ':'; }

std::optional<std::size_t> scan_attribute(std::string_view text, std::size_t at) {
  const std::size_t name_end = skip_while(text, at, [](char c) {
    return starts_attribute(c) || markup::is_digit(c) || c == '.' || c == '-';
  });
  const std::size_t equals = skip_white(text, name_end);
  if (peek(text, equals) != '=') return name_end;

  const std::size_t value = skip_white(text, equals + 1);
  if (const char quote = peek(text, value); is_quote(quote)) {
    const std::size_t close = text.find(quote, value + 1);
    if (close == std::string_view::npos) return std::nullopt;
    return close + 1;
  }
  const std::size_t end = skip_while(text, value, [](char c) {
    return !is_white(c) && std::string_view("\"'=<>`").find(c) == std::string_view::npos;
  });
  if (end == value) return std::nullopt;
  return end;
}

std::optional<std::size_t> scan_tag(std::string_view text, std::size_t start) {
  const bool is_end_tag = peek(text, start + 1) == '/';
  const std::size_t name = start + (is_end_tag ? 2 : 1);
  std::size_t end = skip_tag_name(text, name);
  if (end == name) return std::nullopt;

  std::size_t at = skip_white(text, end);
  while (!is_end_tag && at > end && starts_attribute(peek(text, at))) {
    const std::optional<std::size_t> attribute_end = scan_attribute(text, at);
    if (!attribute_end) return std::nullopt;
    end = *attribute_end;
    at = skip_white(text, end);
  }
  if (!is_end_tag && peek(text, at) == '/') ++at;
  if (peek(text, at) != '>') return std::nullopt;
  return at + 1;
}

bool has_literal_end_tag(std::string_view line) {
  for (std::size_t at = line.find("</"); at != std::string_view::npos;
       at = line.find("</", at + 2)) {
    const Span name{at + 2, skip_tag_name(line, at + 2)};
    if (peek(line, name.end) == '>' && is_one_of(slice(line, name), literal_names)) return true;
  }
  return false;
}

}  // namespace

std::optional<HtmlBlock> html_block_start(std::string_view line) {
  if (const std::optional<HtmlBlock> kind = terminated_kind(line)) return kind;

  const bool is_end_tag = peek(line, 1) == '/';
  const std::size_t start = is_end_tag ? 2 : 1;
  const std::size_t end = skip_tag_name(line, start);
  const std::string_view name = slice(line, {start, end});
  const bool is_whole = end == line.size() || is_blank(line[end]) || line[end] == '>';
  if (is_whole && !is_end_tag && is_one_of(name, literal_names)) return HtmlBlock::literal;
  if ((is_whole || line.substr(end).starts_with("/>")) && is_one_of(name, block_names)) {
    return HtmlBlock::known_tag;
  }
  const std::optional<std::size_t> tag_end = scan_tag(line, 0);
  if (tag_end && skip_blanks(line, *tag_end) == line.size()) return HtmlBlock::lone_tag;
  return std::nullopt;
}

bool ends_html_block(HtmlBlock kind, std::string_view line) {
  if (ends_at_blank_line(kind)) return false;
  if (kind == HtmlBlock::literal) return has_literal_end_tag(line);
  return line.find(terminators[static_cast<std::size_t>(kind)]) != std::string_view::npos;
}

std::optional<std::size_t> InlineHtmlScanner::scan(std::string_view text, std::size_t at) {
  const std::optional<HtmlBlock> kind = terminated_kind(text.substr(at));
  if (!kind) return scan_tag(text, at);

  const auto index = static_cast<std::size_t>(*kind);
  if (is_missing_[index]) return std::nullopt;
  // Seeking from just after "<!" makes "<!-->" and "<!--->" whole comments, as they should be.
  const std::size_t found = text.find(terminators[index], at + 2);
  if (found != std::string_view::npos) return found + terminators[index].size();
  is_missing_[index] = true;
  return std::nullopt;
}

}  // namespace verbatim::markdown
