#include "cache/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <verbatim/store.hpp>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// The position itself, unless it lies inside a word. A script without spaces may be cut anywhere.
std::size_t end_of_broken_word(std::string_view text, std::size_t at) {
  constexpr std::size_t longest_word = 40;
  if (is_blank(text[at - 1])) return at;
  const std::size_t blank = text.substr(at, longest_word).find_first_of(blanks);
  return blank == std::string_view::npos ? at : at + blank;
}

}  // namespace

std::string page_mark(std::uint64_t page) { return fmt::format("<!-- page {} -->", page); }

std::vector<TextOnPage> split_at_pages(const Rendition& rendition, Slice slice) {
  const std::vector<Landmarks::Page>& pages = rendition.landmarks.pages;
  std::vector<TextOnPage> pieces;
  if (pages.empty()) return pieces;
  for (Slice rest = trimmed(rendition.text, slice); rest.size() > 0;) {
    const std::size_t page = rendition.landmarks.page_at(rest.start);
    std::size_t end = rest.end;
    if (page < pages.size() && pages[page].at > rest.start && pages[page].at < end) {
      end = std::min(end, end_of_broken_word(rendition.text, pages[page].at));
    }
    pieces.push_back({page, trimmed(rendition.text, {rest.start, end})});
    rest = trimmed(rendition.text, {end, rest.end});
  }
  return pieces;
}

}  // namespace verbatim
