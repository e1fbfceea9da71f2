// How the link to a footnote is known.
#pragma once

#include <optional>
#include <string_view>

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

// How surely a link leads to a note.
enum class NoteEvidence {
  none,
  fragment,  // It leads into a page, which is enough if it is raised.
  likely,    // To a name such as "#n4" or "#ref-4".
  certain,   // To one such as "#fn4", or its markup says so.
};

NoteEvidence note_evidence(std::string_view href);
// Of a link, or of the element that raises it.
NoteEvidence note_evidence(const StartTag& tag);

// Up to three digits.
bool is_note_number(std::string_view text);
// What can be raised: such a number, one letter, or several of these, as in "4,5" and "4-6".
bool is_note_list(std::string_view text);

}  // namespace verbatim::markup
