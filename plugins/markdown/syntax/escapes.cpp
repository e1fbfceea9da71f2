#include "markdown/syntax/escapes.hpp"

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {

std::optional<markup::Reference> scan_reference(std::string_view text, std::size_t at) {
  std::optional<markup::Reference> reference = markup::read_reference(text, at);
  if (!reference || text[reference->end() - 1] != ';') return std::nullopt;
  // Seven decimal digits, or an 'x' and six others.
  constexpr std::size_t longest_numeric = std::string_view("&#1234567;").size();
  if (text[at + 1] == '#' && reference->end() - at > longest_numeric) return std::nullopt;
  return reference;
}

std::string unescape(std::string_view text) {
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 0; (at = markup::find_any<'\\', '&'>(text, at)) < text.size(); ++at) {
    if (is_escape(text, at)) {
      result += slice(text, {copied, at});
      copied = ++at;
    } else if (const auto reference = text[at] == '&' ? scan_reference(text, at) : std::nullopt) {
      result.append(slice(text, {copied, at})).append(reference->text());
      copied = reference->end();
    }
  }
  return result.append(text, copied);
}

}  // namespace verbatim::markdown
