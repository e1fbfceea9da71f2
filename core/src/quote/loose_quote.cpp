#include "quote/loose_quote.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "quote/markdown_marks.hpp"
#include "text/text_builder.hpp"

namespace verbatim {
namespace {

using Role = Excerpt::Role;
using Pieces = std::vector<Excerpt::Piece>;

// Drops the marks and the white space at both ends.
void trim(Pieces& pieces) {
  const auto has_words = [](const Excerpt::Piece& piece) {
    return piece.role == Role::words && !canonical_form(piece.text).empty();
  };
  pieces.erase(std::find_if(pieces.rbegin(), pieces.rend(), has_words).base(), pieces.end());
  pieces.erase(pieces.begin(), std::ranges::find_if(pieces, has_words));
}

void drop_last_punctuation(Pieces& pieces) {
  // Not the last of several dots, which are an ellipsis.
  static const RE2 punctuation(R"((^|[^.\pZ])\pZ*[.,;:!?。，、；：！？]\s*$)");
  if (!pieces.empty()) RE2::Replace(&pieces.back().text, punctuation, "\\1");
  trim(pieces);
}

// The quote without the quote marks around it. Its last punctuation may stand outside them.
std::string_view unwrapped(std::string_view quote) {
  static const RE2 wrapped(
      R"((?s)[\s*_>]*["'“‘„‚«‹»「『”]\pZ*(.*?\S)\pZ*["'”’“‘»›«」』][*_]*[.,;:!?。]?[\s*_]*)");
  re2::StringPiece inner;
  if (!RE2::FullMatch({quote.data(), quote.size()}, wrapped, &inner)) return quote;
  return {inner.data(), inner.size()};
}

std::vector<Excerpt> cut_at_ellipses(const Pieces& pieces) {
  static const RE2 ellipsis(R"(([\[(] ?(?:\.\.\.|…|\. \. \.) ?[\])]|\.{3,4}|…+|\. \. \.(?: \.)?))");
  std::vector<Excerpt> excerpts(1);
  for (const auto& [text, role] : pieces) {
    re2::StringPiece rest(text);
    const char* start = text.data();
    for (re2::StringPiece dots;
         role == Role::words && RE2::FindAndConsume(&rest, ellipsis, &dots);) {
      excerpts.back().pieces.push_back({{start, dots.data()}, role});
      excerpts.emplace_back();
      start = rest.data();
    }
    excerpts.back().pieces.push_back({{start, text.data() + text.size()}, role});
  }
  return excerpts;
}

}  // namespace

std::string LooseQuote::words() const {
  std::string words;
  for (const Excerpt& excerpt : excerpts) {
    if (!words.empty()) words += " ... ";
    for (const auto& [text, role] : excerpt.pieces) {
      if (role == Role::words) words += text;
      if (role == Role::bar) words += ' ';
    }
  }
  return canonical_form(words);
}

LooseQuote read_loosely(std::string_view quote, Dots dots) {
  Pieces pieces = find_marks(unwrapped(quote));
  LooseQuote loose;
  if (dots == Dots::are_ellipses) {
    loose.excerpts = cut_at_ellipses(pieces);
  } else {
    loose.excerpts.push_back({std::move(pieces)});
  }
  for (Excerpt& excerpt : loose.excerpts) trim(excerpt.pieces);
  loose.starts_with_ellipsis = loose.excerpts.front().pieces.empty();
  drop_last_punctuation(loose.excerpts.back().pieces);
  std::erase_if(loose.excerpts, [](const Excerpt& excerpt) { return excerpt.pieces.empty(); });
  return loose;
}

}  // namespace verbatim
