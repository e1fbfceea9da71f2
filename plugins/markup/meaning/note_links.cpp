#include "markup/meaning/note_links.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace verbatim::markup {
namespace {

bool has_any_of(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != text.npos; });
}

// By DPUB-ARIA, by EPUB under any prefix, or by the habits of the programs that write pages.
bool is_marked_as_note(const StartTag& tag) {
  constexpr auto classes = std::to_array<std::string_view>({"fn", "fnref", "fnanchor"});
  if (length(tag.span) == 0) return false;
  auto attributes = AttributeReader::of_tag(tag.source, tag.span.start);
  while (const auto attribute = attributes.next()) {
    const std::string name = to_lower(slice(tag.source, attribute->name));
    if (name != "role" && name != "rel" && name != "class" && !name.ends_with(":type")) continue;
    const std::string value = to_lower(slice(tag.source, attribute->value));
    if (has_any_of(value, {"noteref", "footnote", "endnote", "biblioref"})) return true;
    if (has_any_word(value, classes)) return true;
  }
  return false;
}

}  // namespace

NoteEvidence note_evidence(std::string_view href) {
  constexpr auto stems = std::to_array<std::string_view>(
      {"", "n", "f", "en", "r", "ref", "reference", "b", "bib", "cr", "cit", "cite", "citation"});
  constexpr std::size_t longest_name = 64;
  if (!leads_to_fragment(href)) return NoteEvidence::none;
  const std::string name = to_lower(href.substr(href.find('#') + 1, longest_name));
  if (has_any_of(name, {"note", "fn", "ftn", "_edn"})) return NoteEvidence::certain;
  // A dotted number is that of a section, and "_Ref" is Word's name for any cross-reference.
  const std::string stem(name.begin(), std::ranges::find_if_not(name, is_alpha));
  const bool is_likely =
      std::ranges::count(stems, stem) != 0 && !name.starts_with('_') && name.find('.') == name.npos;
  return is_likely ? NoteEvidence::likely : NoteEvidence::fragment;
}

NoteEvidence note_evidence(const StartTag& tag) {
  return is_marked_as_note(tag) ? NoteEvidence::certain : note_evidence(tag["href"]);
}

bool is_note_number(std::string_view text) {
  const std::string number = collapse_space(text);
  return !number.empty() && number.size() <= 3 && std::ranges::all_of(number, is_digit) &&
         !is_space(text.front());
}

bool is_note_list(std::string_view text) {
  // With the bytes of the dashes, the minus sign and the no-break space.
  constexpr std::string_view separators = ",;- \t\r\n\u2013\u2014\u2212\u00A0";
  text.remove_prefix(skip_space(text, 0));
  do {
    const std::string_view note = text.substr(0, text.find_first_of(separators));
    const bool is_letter = note.size() == 1 && is_alpha(note.front());
    if (!is_letter && !is_note_number(note)) return false;
    text.remove_prefix(std::min(text.find_first_not_of(separators, note.size()), text.size()));
  } while (!text.empty());
  return true;
}

}  // namespace verbatim::markup
