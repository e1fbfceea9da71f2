#include "audit/doubt.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbatim {
namespace {

// With this share of a claim's words, a sentence is the one that the claim is about.
constexpr double overlap_of_same_sentence = 0.75;

// Without the punctuation at their ends.
std::vector<std::string_view> bare_words_of(std::string_view text) {
  constexpr std::string_view blanks = " \t\n";
  constexpr std::string_view punctuation = ".,;:!?\"'()[]";
  std::vector<std::string_view> words;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(blanks, start), text.size());
    std::string_view word = text.substr(start, end - start);
    word.remove_prefix(std::min(word.find_first_not_of(punctuation), word.size()));
    word.remove_suffix(word.size() - (word.find_last_not_of(punctuation) + 1));
    if (!word.empty()) words.push_back(word);
    start = end + 1;
  }
  return words;
}

bool has_word(const std::vector<std::string_view>& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

// Each word that the source has in place of the answer's is doubted, and there is one.
bool lies_in(const Difference& difference, const std::vector<std::string_view>& doubted) {
  std::vector<std::string_view> actual = bare_words_of(difference.actual);
  const std::vector<std::string_view> quoted = bare_words_of(difference.quoted);
  std::erase_if(actual, [&](std::string_view word) { return has_word(quoted, word); });
  return !actual.empty() && std::ranges::all_of(actual, [&](std::string_view word) {
    return has_word(doubted, word);
  });
}

// Of a ruling that is altered or not found.
bool may_be_misread(const Ruling& ruling, const std::vector<std::string_view>& doubted) {
  if (ruling.verdict == Verdict::not_found) {
    return !doubted.empty() && ruling.overlap >= overlap_of_same_sentence;
  }
  return !ruling.differences.empty() &&
         std::ranges::all_of(ruling.differences,
                             [&](const Difference& one) { return lies_in(one, doubted); });
}

}  // namespace

void allow_for_doubt(Ruling& ruling) {
  if (ruling.verdict != Verdict::altered && ruling.verdict != Verdict::not_found) return;
  const SourceMatch* match = ruling.matches.empty() ? nullptr : &ruling.matches.front();
  if (ruling.nearest) match = &*ruling.nearest;
  if (match == nullptr || !match->citation.location.recognition) return;

  // A word that the answer has too is not what they differ in.
  const std::vector<std::string_view> own = bare_words_of(ruling.text);
  std::vector<std::string_view> doubted;
  for (const std::string& text : match->citation.location.recognition->doubted) {
    for (const std::string_view word : bare_words_of(text)) {
      if (!has_word(own, word)) doubted.push_back(word);
    }
  }
  if (!may_be_misread(ruling, doubted)) return;
  // Each word or figure of a claim that its evidence lacks needs a doubted word to stand for it.
  const auto lacking_figures =
      std::ranges::count(ruling.figures, FigureStatus::missing, &CheckedFigure::status);
  const std::size_t lacking =
      ruling.missing.size() + std::max<std::size_t>(lacking_figures, ruling.differences.size());
  if (!ruling.is_quote && lacking > doubted.size()) return;
  ruling.verdict = Verdict::unreadable;
  ruling.is_in_doubt = true;
  ruling.reason =
      fmt::format("OCR is not sure of \"{}\"; look at the scan", fmt::join(doubted, "\", \""));
}

}  // namespace verbatim
