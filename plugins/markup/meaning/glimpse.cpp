#include "markup/meaning/glimpse.hpp"

#include "markup/find_tag.hpp"
#include "markup/raised_text.hpp"
#include "markup/references.hpp"

namespace verbatim::markup {

namespace {

// Returns whether there is room for more.
bool add_text(std::string_view written, bool is_inside, Glimpse& seen) {
  constexpr std::size_t enough_following = 12;
  if (is_blank(written)) written = " ";
  std::string& text = is_inside ? seen.text : seen.following;
  text += decode_references(written.substr(0, 8 * longest_script), ReferenceContext::text);
  if (is_inside && written != " ") ++seen.pieces;
  return text.size() <= (is_inside ? longest_script : enough_following);
}

}  // namespace

Glimpse glimpse(std::string_view source, Span start_tag) {
  constexpr std::size_t most_bytes = 2048;
  const std::string_view near = source.substr(0, start_tag.end + most_bytes);
  const std::string_view name =
      slice(near, {start_tag.start + 1, tag_name_end(near, start_tag.start)});

  Glimpse seen;
  int depth = slice(near, start_tag).ends_with("/>") ? 0 : 1;
  Tokenizer tokenizer(near, start_tag.end);
  for (int left = 48; left > 0 && !tokenizer.at_end(); --left) {
    const Token token = tokenizer.next();
    if (token.kind == TokenKind::text) {
      if (!add_text(slice(near, token.inner), depth > 0, seen)) break;
    } else if (token.kind == TokenKind::start_tag || token.kind == TokenKind::end_tag) {
      const Tag tag = find_tag(near, token.inner);
      const bool ends_line = rules_of(tag).effect != TextEffect::none;
      if (depth == 0 && (ends_line || tag == "sup"_tag || tag == "sub"_tag)) break;
      if (depth > 0 && !token.is_self_closing &&
          equals_ignoring_case(slice(near, token.inner), name)) {
        depth += token.kind == TokenKind::start_tag ? 1 : -1;
      }
    }
  }
  seen.is_whole = depth == 0;
  seen.following += ' ';
  return seen;
}

}  // namespace verbatim::markup
