#include "markup/doctype.hpp"

#include <utility>
#include <verbatim/remedy.hpp>

#include "markup/ascii.hpp"
#include "markup/scan.hpp"

namespace verbatim::markup {
namespace {

constexpr const char* has_subset =
    "the DOCTYPE has an internal subset, whose declarations are never read or expanded";

bool is_quote(char c) { return c == '"' || c == '\''; }

// Reads a quoted identifier at `at`, moves past it and any space, and says whether it was whole.
bool read_identifier(std::string_view text, std::size_t& at,
                     std::optional<std::string_view>& identifier) {
  if (at == text.size() || !is_quote(text[at])) return false;
  const std::size_t close = text.find(text[at], at + 1);
  identifier = text.substr(at + 1, close - at - 1);
  if (close == std::string_view::npos) return false;
  at = skip_space(text, close + 1);
  return true;
}

}  // namespace

Doctype read_doctype(std::string_view token) {
  const bool is_closed = token.ends_with('>');
  const std::string_view text = token.substr(0, token.size() - (is_closed ? 1 : 0));
  Doctype doctype{.is_malformed = true};

  const std::size_t name_start = skip_space(text, std::string_view("<!doctype").size());
  if (name_start == text.size()) return doctype;
  const std::size_t name_end = find_space_or<>(text, name_start);
  doctype.name = text.substr(name_start, name_end - name_start);

  std::size_t at = skip_space(text, name_end);
  if (at < text.size()) {
    const bool is_public = has_word_at(text, at, "public");
    if (!is_public && !has_word_at(text, at, "system")) return doctype;
    at = skip_space(text, at + 6);
    if (is_public && !read_identifier(text, at, doctype.public_id)) return doctype;
    const bool needs_system_id = !is_public || at < text.size();
    if (needs_system_id && !read_identifier(text, at, doctype.system_id)) return doctype;
  }
  // The standard forgives anything after the system identifier, even the end of the source.
  doctype.is_malformed = !is_closed && at == text.size();
  return doctype;
}

void refuse_internal_subset(std::string_view token) {
  char quote = 0;
  for (const char c : token) {
    if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (is_quote(c)) {
      quote = c;
    } else if (c == '[') {
      throw plugin::Decline("doctype-internal-subset", has_subset);
    }
  }
}

XmlDoctype scan_xml_doctype(std::string_view xml, std::size_t start) {
  const auto after = [&](std::string_view closer, std::size_t from) {
    return std::min(xml.find(closer, from), xml.size() - closer.size()) + closer.size();
  };
  Span subset{};
  bool is_in_subset = false;
  std::size_t at = start + 1;
  while ((at = find_any<'>', '<', '"', '\'', '[', ']'>(xml, at)) < xml.size()) {
    const std::string_view rest = xml.substr(at++);
    if (is_quote(rest.front())) at = after(rest.substr(0, 1), at);
    if (rest.starts_with("<!--")) at = after("-->", at);
    if (rest.starts_with("<?")) at = after("?>", at);
    if (rest.front() == '[' && !std::exchange(is_in_subset, true)) subset = {at - 1, xml.size()};
    if (rest.front() == ']' && std::exchange(is_in_subset, false)) subset.end = at;
    if (rest.front() == '>' && !is_in_subset) break;
  }
  return {{start, at}, subset};
}

void check_internal_subset(std::string_view xml, Span subset, std::uint64_t limit) {
  if (length(subset) <= 2) return;
  const std::string_view declarations = slice(xml, {subset.start + 1, subset.end - 1});
  if (is_blank(declarations) || declarations.size() <= limit) return;
  const std::string raised = "internal-subset-bytes=" + std::to_string(declarations.size());
  throw plugin::Decline("doctype-internal-subset",
                        has_subset + std::string("; to read the rest without them, try ") +
                            mention(Remedy::limit, raised));
}

}  // namespace verbatim::markup
