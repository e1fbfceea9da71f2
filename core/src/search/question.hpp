// A query for `search --any`: terms that each count towards a passage, by how rare they are.
#pragma once

#include <span>

#include "search/query.hpp"
#include "search/stemmer.hpp"

namespace verbatim {

class Question {
 public:
  struct Term {
    Phrase words;
    std::string written = {};  // Only of a single word that has a stem.
    double weight = 1;  // Less for a word such as "how". Ranking multiplies it by its rarity.
    bool is_fragment = false;  // A few letters, which help to rank but are no match to show.
  };

  // `languages` are those of the documents.
  Question(std::string_view typed, std::span<const std::string> languages);

  std::vector<Term>& terms() { return terms_; }

  // Nothing, unless some term occurs. The best is the short stretch whose terms weigh the most.
  [[nodiscard]] std::optional<Occurrences> find_in(std::string_view text, Stemmer& stemmer) const;

 private:
  void add(Term term);
  void add_unspaced(std::string_view run);
  void add_fragments(std::string_view run);

  std::vector<Term> terms_;
};

}  // namespace verbatim
