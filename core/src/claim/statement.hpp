// A sentence or a table row, of an answer or of a source, taken apart for comparing.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "figure/figure.hpp"

namespace verbatim {

struct Token {
  enum class Role : std::uint8_t {
    content,
    figure,
    negation,
    link,    // It says nothing by itself, but "to A" is not "from A".
    filler,  // Such as "the" and "is".
    pause,   // A comma, a bracket or their like.
  };

  Role role;
  std::string written;
  std::string word = {};   // Folded.
  std::string stem = {};   // Of content.
  std::size_t figure = 0;  // Its index, if it is one.
  std::size_t cell = 0;    // In a row.
  bool is_header = false;  // Of that cell.
  bool is_unit = false;    // Of the figure before it, which a match compares by value.
  bool is_joined = false;  // To the word or figure before it, as in "sugar-free" and "5–9".
};

// Stems, and the values of figures.
using TermSet = std::set<std::string>;

struct Statement {
  // Those of one token, or none if it is not content or a figure.
  void add_terms(const Token& token, TermSet& terms) const;
  [[nodiscard]] TermSet terms() const;
  [[nodiscard]] TermSet stems() const;
  [[nodiscard]] std::size_t count(Token::Role role) const;
  [[nodiscard]] const Token& token_of(std::size_t figure) const;

  std::string text;             // A row has each cell after its headers.
  std::vector<Token> tokens;    // In the order of `text`.
  std::vector<Figure> figures;  // Their slices are of the whole answer or source.
  bool is_row = false;
  // The words that it stands under: a heading, a caption, or the lead of a list.
  TermSet topic = {};
  // Those of the sentence before it. For the first of an answer, those of the question.
  TermSet preceding = {};
  // It is a question, or stands under words such as "The tenant must not:".
  bool is_qualified = false;
};

// How many of some terms are among others.
std::size_t count_common(const TermSet& some, const TermSet& others);

}  // namespace verbatim
