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
// A word that a question repeats is more of its subject, though not twice as much.
constexpr double repeated_word_weight = 1.5;
// A pair of characters repeats what each has counted for already.
constexpr double pair_weight = 0.5;
// Each letter is in three fragments, so together they count about as much as the words do.
constexpr std::size_t fragment_letters = 3;
constexpr double fragment_weight = 1.0 / fragment_letters;

// Thai, Lao, Burmese and Khmer, where one character is a letter and means nothing.
bool is_alphabetic(std::string_view character) {
  const char32_t code = character_at(character, 0).code;
  return (code >= 0x0E00 && code < 0x10A0) || (code >= 0x1780 && code < 0x1800);
}

// Of a script without spaces: a character, or in an alphabet a word.
struct Unit {
  Phrase letters = {};
  bool only_asks = false;
};

std::vector<Unit> units_in(std::string_view run) {
  std::vector<Unit> units;
  Boundaries dictionary(Boundaries::Of::words, run);
  bool only_asks = false;
  for (Words character(run); character.next();) {
    const bool starts_word = units.empty() || dictionary.is_at(character.start());
    if (starts_word) {
      const Slice word{character.start(), dictionary.after(character.start())};
      only_asks = is_unspaced_question_word(word.of(run));
    }
    if (starts_word || !is_alphabetic(character.written()))
      units.push_back({.only_asks = only_asks});
    units.back().letters.push_back(character.folded());
  }
  return units;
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
  std::vector<Slice> runs{{}};  // Of characters in a script without spaces.
  for (Words words(typed); words.next() && terms_.size() < most_terms;) {
    if (!words.is_unspaced() || words.start() != runs.back().end) {
      add_unspaced(runs.back().of(typed));
      runs.push_back({words.start(), words.start()});
    }
    if (words.is_unspaced()) {
      runs.back().end = words.end();
    } else if (std::ranges::any_of(languages, [&](const auto& language) {
                 return is_idle_in_question(language, words.folded());
               })) {
      add({{words.folded()}, {}, function_word_weight});
    } else if (words.folded() != punctuation_word) {
      add({{words.folded()}, std::string(words.written())});
    }
  }
  add_unspaced(runs.back().of(typed));
  // Words in quote marks, or joined as in `json.dumps`, count once more if they stand in a row.
  const SearchQuery query(typed);
  for (const Phrase& phrase : query.phrases()) {
    if (phrase.size() > 1 && phrase.size() <= longest_phrase) add({phrase, {}, pair_weight});
  }
  // These come last, so that a long question loses them first.
  for (const Slice run : runs) add_fragments(run.of(typed));
}

void Question::add(Term term) {
  const auto known = std::ranges::find(terms_, term.words, &Term::words);
  if (known == terms_.end()) {
    if (terms_.size() < most_terms) terms_.push_back(std::move(term));
  } else if (!term.written.empty()) {
    known->weight = repeated_word_weight;
  }
}

// Each unit counts, and each pair of them.
void Question::add_unspaced(std::string_view run) {
  const std::vector<Unit> units = units_in(run);
  for (std::size_t index = 0; index < units.size(); ++index) {
    const Unit& unit = units[index];
    add({unit.letters, {}, unit.only_asks ? function_word_weight : 1});
    if (index == 0 || unit.only_asks || units[index - 1].only_asks) continue;
    Phrase pair = units[index - 1].letters;
    pair.insert(pair.end(), unit.letters.begin(), unit.letters.end());
    add({pair, {}, pair_weight});
  }
}

// These alphabets have no stemmer, and a dictionary neither knows names nor the parts of a
// compound. Runs of a few letters find what two spellings or two compounds have in common.
void Question::add_fragments(std::string_view run) {
  Phrase latest;
  for (const Unit& unit : units_in(run)) {
    if (unit.only_asks || !is_alphabetic(unit.letters.front())) {
      latest.clear();
      continue;
    }
    for (const std::string& letter : unit.letters) {
      if (latest.size() == fragment_letters) latest.erase(latest.begin());
      latest.push_back(letter);
      if (latest.size() == fragment_letters) add({latest, {}, fragment_weight, true});
    }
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
      if (terms_[index].is_fragment) continue;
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
