// How the link to a footnote is known.
#pragma once

#include <optional>
#include <string>

#include "markup/start_tag.hpp"

namespace verbatim::markup {

// The start tag of a link that stands straight after another tag.
inline std::optional<StartTag> link_after(std::string_view source, Span tag) {
  constexpr std::size_t longest_tag = 1024;
  const std::size_t next = skip_space(source, tag.end);
  if (!has_word_at(source, next, "<a") || skip_space(source, next + 2) == next + 2) return {};
  const std::string_view near = source.substr(0, next + longest_tag);
  return StartTag{near, {next, near.size()}};
}

inline bool leads_to_fragment(std::string_view href) {
  return href.find('#') != std::string_view::npos;
}

inline bool is_note_link(const StartTag& link) {
  return leads_to_fragment(link["href"]) || link["role"] == "doc-noteref";
}

// Up to three digits, or one letter if it is raised.
inline bool is_note_number(std::string_view text, bool is_raised) {
  const std::string number = collapse_space(text);
  if (is_raised && number.size() == 1 && is_alpha(number.front())) return true;
  return !number.empty() && number.size() <= 3 && std::ranges::all_of(number, is_digit) &&
         (is_raised || !is_space(text.front()));
}

}  // namespace verbatim::markup
