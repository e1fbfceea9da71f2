#include "markup/doctype.hpp"

#include "markup/ascii.hpp"
#include "markup/scan.hpp"

namespace verbatim::markup {
namespace {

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
      throw internal_subset_decline();
    }
  }
}

plugin::Decline internal_subset_decline() {
  return {"doctype-internal-subset",
          "the DOCTYPE has an internal subset, whose declarations are never read or expanded"};
}

}  // namespace verbatim::markup
