#include "search/question.hpp"

#include <algorithm>

#include "search/language.hpp"
#include "search/words.hpp"
#include "text/boundaries.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_terms = 128;
constexpr std::size_t longest_phrase = 16;
constexpr double function_word_weight = 0.1;
// A pair of characters repeats what each has counted for already.
constexpr double pair_weight = 0.5;

// Thai, Lao, Burmese and Khmer, where one character is a letter and means nothing.
bool is_alphabetic(std::string_view character) {
  const char32_t code = character_at(character, 0).code;
  return (code >= 0x0E00 && code < 0x10A0) || (code >= 0x1780 && code < 0x1800);
}

struct Found {
  Slice slice;
  std::size_t term;
};

// The stretch of about a line that has the most weight, counting each term once.
void choose_best(const std::vector<Found>& found, const std::vector<Question::Term>& terms,
                 Occurrences& result) {
  constexpr std::size_t longest = 160;
  std::vector<bool> is_counted(terms.size());
  for (auto first = found.begin(); first != found.end(); ++first) {
    is_counted.assign(terms.size(), false);
    Slice stretch = first->slice;
    double worth = 0;
    for (auto next = first; next != found.end() && next->slice.start < first->slice.start + longest;
         ++next) {
      if (is_counted[next->term]) continue;
      is_counted[next->term] = true;
      worth += terms[next->term].weight;
      stretch.end = std::max(stretch.end, next->slice.end);
    }
    if (worth > result.worth || (worth == result.worth && stretch.size() < result.best.size())) {
      result.best = stretch;
      result.worth = worth;
    }
  }
}

}  // namespace

Question::Question(std::string_view typed, std::span<const std::string> languages) {
  Slice run;  // Of characters in a script without spaces.
  for (Words words(typed); words.next() && terms_.size() < most_terms;) {
    if (!words.is_unspaced() || words.start() != run.end) {
      add_unspaced(run.of(typed));
      run = {words.start(), words.start()};
    }
    if (words.is_unspaced()) {
      run.end = words.end();
    } else if (std::ranges::any_of(languages, [&](const auto& language) {
                 return is_function_word(language, words.folded());
               })) {
      add({{words.folded()}, {}, function_word_weight});
    } else if (words.folded() != punctuation_word) {
      add({{words.folded()}, std::string(words.written())});
    }
  }
  add_unspaced(run.of(typed));
  // Words in quote marks, or joined as in `json.dumps`, count once more if they stand in a row.
  const SearchQuery query(typed);
  for (const Phrase& phrase : query.phrases()) {
    if (phrase.size() > 1 && phrase.size() <= longest_phrase) add({phrase, {}, pair_weight});
  }
}

void Question::add(Term term) {
  if (terms_.size() < most_terms && std::ranges::count(terms_, term.words, &Term::words) == 0) {
    terms_.push_back(std::move(term));
  }
}

// Each unit counts, and each pair of them. A unit is a character, or in an alphabet a word.
void Question::add_unspaced(std::string_view run) {
  std::vector<Phrase> units;
  Boundaries dictionary(Boundaries::Of::words, run);
  for (Words character(run); character.next();) {
    if (units.empty() || !is_alphabetic(character.written()) || dictionary.is_at(character.start()))
      units.emplace_back();
    units.back().push_back(character.folded());
  }
  for (std::size_t index = 0; index < units.size(); ++index) {
    add({units[index]});
    if (index == 0) continue;
    Phrase pair = units[index - 1];
    pair.insert(pair.end(), units[index].begin(), units[index].end());
    add({pair, {}, pair_weight});
  }
}

std::optional<Occurrences> Question::find_in(std::string_view text, Stemmer& stemmer) const {
  std::vector<std::string_view> stems;
  stems.reserve(terms_.size());
  for (const Term& term : terms_)
    stems.emplace_back(term.written.empty() ? std::string_view() : stemmer.stem_of(term.written));
  Phrase words;
  std::vector<std::size_t> starts;
  std::vector<Found> found;
  double heaviest = 0;
  for (Words word(text); word.next();) {
    words.push_back(word.folded());
    starts.push_back(word.start());
    const std::string& stem = stemmer.stem_of(word.written());
    const std::string& of_folded = stemmer.stem_of(word.folded());
    for (std::size_t index = 0; index < terms_.size(); ++index) {
      const Phrase& phrase = terms_[index].words;
      const bool has_stem =
          !stems[index].empty() &&
          (stems[index] == stem || stems[index] == of_folded || stems[index] == word.folded());
      if (!has_stem && (phrase.size() > words.size() ||
                        !std::equal(phrase.rbegin(), phrase.rend(), words.rbegin())))
        continue;
      found.push_back({{starts[words.size() - phrase.size()], word.end()}, index});
      heaviest = std::max(heaviest, terms_[index].weight);
    }
  }
  if (found.empty()) return std::nullopt;

  // A word that counts for little is not worth pointing to.
  std::erase_if(found, [&](const Found& one) { return terms_[one.term].weight < heaviest / 8; });
  std::ranges::stable_sort(found, {}, [](const Found& one) { return one.slice.start; });
  Occurrences result{{}, found.front().slice};
  choose_best(found, terms_, result);
  for (const auto& [slice, term] : found) {
    if (result.all.empty() || result.all.back().end < slice.start) result.all.push_back(slice);
    result.all.back().end = std::max(result.all.back().end, slice.end);
  }
  return result;
}

}  // namespace verbatim
