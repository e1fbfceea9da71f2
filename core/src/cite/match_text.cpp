#include "cite/match_text.hpp"

#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "text/boundaries.hpp"
#include "text/text_builder.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

void append_folded(char32_t code, std::string& text) {
  constexpr std::u32string_view single_quotes = U"‘’‚‛‹›′ʼ＇";
  constexpr std::u32string_view double_quotes = U"“”„‟«»″＂";
  constexpr std::u32string_view dashes = U"‐‑‒–—―−﹘﹣－";
  if (single_quotes.find(code) != std::u32string_view::npos) {
    text += '\'';
  } else if (double_quotes.find(code) != std::u32string_view::npos) {
    text += '"';
  } else if (dashes.find(code) != std::u32string_view::npos) {
    text += '-';
  } else if (code == U'…') {
    text += "...";
  } else {
    icu::UnicodeString(static_cast<UChar32>(code)).foldCase().toUTF8String(text);
  }
}

// The least shift after which a text matches itself again.
std::size_t period_of(std::string_view text) {
  std::vector<std::size_t> border(text.size());
  for (std::size_t at = 1, length = 0; at < text.size(); ++at) {
    while (length > 0 && text[at] != text[length]) length = border[length - 1];
    length += text[at] == text[length] ? 1 : 0;
    border[at] = length;
  }
  return text.size() - border.back();
}

}  // namespace

std::string_view name_of(Match match) {
  constexpr std::array<std::string_view, 3> names{"exact", "folded", "fuzzy"};
  return names.at(static_cast<std::size_t>(match));
}

MatchText::MatchText(std::string_view canonical, Match match) {
  const bool folds = match != Match::exact;
  text_.reserve(canonical.size());
  for (std::size_t at = 0; at < canonical.size();) {
    const std::size_t start = at;
    const std::size_t own_start = text_.size();
    const char byte = canonical[at++];
    if (is_blank(byte)) {
      while (at < canonical.size() && is_blank(canonical[at])) ++at;
      text_ += ' ';
    } else if (!folds || (byte & 0x80) == 0) {
      text_ += folds && byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte | 0x20) : byte;
      continue;
    } else {
      const auto [code, size] = character_at(canonical, start);
      at = start + size;
      append_folded(code, text_);
    }
    const Change change{{start, at}, {own_start, text_.size()}};
    // Of the same length, "…" and "..." or "ß" and "ss" can still only be matched as a whole.
    const bool is_split = change.own.size() > character_at(text_, own_start).size;
    if (change.own.size() != change.canonical.size() || is_split) changes_.push_back(change);
  }
}

Slice MatchText::convert(Slice slice, Slice Change::*from, Slice Change::*to) const {
  const auto position = [&](std::size_t at, std::size_t Slice::*edge) {
    const auto next =
        std::partition_point(changes_.begin(), changes_.end(),
                             [&](const Change& change) { return (change.*from).start < at; });
    if (next == changes_.begin()) return at;
    const Change& last = *(next - 1);
    return at < (last.*from).end ? last.*to.*edge : (last.*to).end + (at - (last.*from).end);
  };
  return {position(slice.start, &Slice::start), position(slice.end, &Slice::end)};
}

Slice MatchText::to_canonical(Slice slice) const {
  return convert(slice, &Change::own, &Change::canonical);
}

Slice MatchText::from_canonical(Slice slice) const {
  return convert(slice, &Change::canonical, &Change::own);
}

std::string match_form(std::string_view text, Match match) {
  return std::string(MatchText(canonical_form(text), match).text());
}

std::size_t find_text(std::string_view text, std::string_view needle, std::size_t from) {
  if (from >= text.size()) return std::string_view::npos;
  const void* found = ::memmem(&text[from], text.size() - from, needle.data(), needle.size());
  return found == nullptr ? std::string_view::npos : static_cast<const char*>(found) - text.data();
}

std::vector<Slice> occurrences_of(std::string_view needle, std::string_view text) {
  std::vector<Slice> found;
  std::size_t at = find_text(text, needle);
  if (at == std::string_view::npos) return found;
  // Occurrences that overlap by more than half lie one period apart, so only that much is compared.
  const std::size_t period = period_of(needle);
  const std::string_view last_period = needle.substr(needle.size() - period);
  while (at != std::string_view::npos) {
    found.push_back({at, at + needle.size()});
    const bool repeats = text.substr(at + needle.size()).starts_with(last_period);
    at = repeats ? at + period : find_text(text, needle, at + 1);
  }
  return found;
}

}  // namespace verbatim
