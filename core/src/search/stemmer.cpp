#include "search/stemmer.hpp"

#include <libstemmer.h>
#include <unicode/locid.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <new>
#include <verbatim/error.hpp>

#include "search/words.hpp"
#include "system/loading.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// Snowball's tables take a twentieth of the time to start, and only a search index needs them.
constinit SystemLibrary snowball(VERBATIM_STEMMER_SONAME, "the search index");
#define SNOWBALL(name) VERBATIM_FUNCTION_OF(snowball, name)

// Irish keeps the letter that it puts before a capital vowel small, as in "nAthair". In small
// letters a hyphen does that job, and Snowball knows the prefix by it.
bool has_irish_prefix(std::string_view word) {
  if (word.size() < 2 || std::string_view("hnt").find(word.front()) == word.npos) return false;
  const std::string_view second = word.substr(1, skip_forward(word, 1, 1) - 1);
  return std::string_view("AEIOUÁÉÍÓÚ").find(second) != word.npos;
}

// The word in small letters, by the rules of its language.
std::string as_snowball_takes_it(std::string_view word, const std::string& language) {
  // Accents are no part of its endings: "résumés" is the plural of "resume" too.
  if (language == "en") return folded_word(word);
  if (language == "ga" && has_irish_prefix(word)) {
    return std::string{word.front(), '-'} + in_lower_case(word.substr(1));
  }
  if (language != "tr") return in_lower_case(word);
  // "I" is the capital of "ı", and "İ" that of "i". An ending depends on which the word has.
  std::string lower;
  icu::UnicodeString::fromUTF8(word).toLower(icu::Locale("tr")).toUTF8String(lower);
  return in_lower_case(lower);
}

}  // namespace

bool Stemmer::is_there_for(const std::string& language) {
  return Stemmer(language).snowball_ != nullptr;
}

Stemmer::Stemmer(std::string language)
    : language_(std::move(language)),
      snowball_(SNOWBALL(sb_stemmer_new)(language_.c_str(), "UTF_8"), SNOWBALL(sb_stemmer_delete)) {
}

const std::string& Stemmer::stem_of(std::string_view word) {
  const auto [known, is_new] = stems_.try_emplace(std::string(word));
  if (!is_new) return known->second;
  if (snowball_) {
    static const auto find_stem = SNOWBALL(sb_stemmer_stem);
    static const auto length_of_stem = SNOWBALL(sb_stemmer_length);
    const std::string lower = as_snowball_takes_it(word, language_);
    const sb_symbol* stem =
        find_stem(snowball_.get(), reinterpret_cast<const sb_symbol*>(lower.data()),
                  static_cast<int>(lower.size()));
    if (stem == nullptr) throw std::bad_alloc();
    known->second = folded_word(std::string(stem, stem + length_of_stem(snowball_.get())));
  }
  if (known->second.empty()) known->second = folded_word(word);
  return known->second;
}

// Those are words whose stem depends on an accent, as in Spanish, or that lose a prefix, as in
// Arabic.
std::string Stemmer::stems_to_index(std::string_view text) {
  std::string stems;
  if (language_ == "en") return stems;  // `starts_for` covers all its words.
  // A language has few words in common use, but a table may have millions of codes and figures.
  constexpr std::size_t most_remembered = 200'000;
  if (stems_.size() > most_remembered) stems_.clear();
  for (Words words(text); words.next();) {
    const std::string& folded = words.folded();
    if (words.is_unspaced() || words.written().empty()) continue;
    const std::string& stem = stem_of(words.written());
    const auto starts_it = [&](const std::string& start) { return folded.starts_with(start); };
    if (folded == stem ||
        (stem_of(folded) == stem && std::ranges::any_of(starts_for(stem), starts_it)))
      continue;
    stems.append(stem).append(" ");
  }
  return stems;
}

// Stemming may change the last letter, as from "happy" to "happi", "using" to "use" or "skies" to
// "sky"; or the last two, as from "lying" to "lie".
std::vector<std::string> starts_for(const std::string& stem) {
  constexpr int least_letters = 3;  // A shorter start is that of too many words.
  const std::string shorter = stem.substr(0, skip_backward(stem, stem.size(), 1));
  if (skip_forward(stem, 0, least_letters) < stem.size()) return {shorter};
  if (stem.ends_with('i')) return {stem, shorter + 'y'};
  if (stem.ends_with("ie")) return {stem, stem.substr(0, stem.size() - 2) + "ying"};
  if (stem.ends_with('e') || stem.ends_with('y')) return {stem, shorter + 'i'};
  return {stem};
}

}  // namespace verbatim
