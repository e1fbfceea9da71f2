#include "text/long_phrase.hpp"

#include <unicode/uchar.h>

#include "text/utf8.hpp"

namespace verbatim {

LongPhrase::LongPhrase(std::string_view phrase, bool ignores_case) : ignores_case_(ignores_case) {
  for (std::size_t at = 0; at < phrase.size();) symbols_ += read(phrase, at);
  fallback_.resize(symbols_.size() + 1);
  for (std::size_t count = 2; count <= symbols_.size(); ++count) {
    fallback_[count] = advance(fallback_[count - 1], symbols_[count - 1]);
  }
}

char32_t LongPhrase::read(std::string_view text, std::size_t& at) const {
  constexpr std::string_view spaces = " \t\n\f\r";
  if (spaces.find(text[at]) != std::string_view::npos) {
    at = std::min(text.find_first_not_of(spaces, at), text.size());
    return ' ';
  }
  const auto character = character_at(text, at);
  at += character.size;
  if (!ignores_case_) return character.code;
  return static_cast<char32_t>(
      u_foldCase(static_cast<UChar32>(character.code), U_FOLD_CASE_DEFAULT));
}

std::size_t LongPhrase::advance(std::size_t matched, char32_t symbol) const {
  while (matched > 0 && symbols_[matched] != symbol) matched = fallback_[matched];
  return symbols_[matched] == symbol ? matched + 1 : 0;
}

void LongPhrase::find_in(std::string_view text, const std::function<void(Slice)>& take) const {
  // Where the last symbols began, as a ring.
  std::vector<std::size_t> starts(symbols_.size());
  std::size_t oldest = 0;
  for (std::size_t at = 0, matched = 0; at < text.size();) {
    starts[oldest] = at;
    oldest = (oldest + 1) % starts.size();
    matched = advance(matched, read(text, at));
    if (matched == symbols_.size()) {
      take({starts[oldest], at});
      matched = 0;
    }
  }
}

}  // namespace verbatim
