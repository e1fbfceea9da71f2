#include "claim/labels.hpp"

#include <algorithm>
#include <array>

#include "claim/gaps.hpp"
#include "figure/likeness.hpp"
#include "figure/symbols.hpp"

namespace verbatim {
namespace {

// The first of these that stands between two figures divides their words.
constexpr std::array<std::string_view, 4> dividers{
    ";", "while whereas but compared versus vs against than", "and or und et y", ", to from bis"};

// The tokens that are a figure's own: those between the dividers from its like on each side.
Slice segment_around(const Statement& statement, std::size_t own) {
  const std::vector<Token>& tokens = statement.tokens;
  const auto is_rival = [&](const Token& token) {
    return token.role == Token::Role::figure &&
           are_comparable(statement.figures[token.figure], statement.figures[tokens[own].figure]);
  };
  Slice segment{0, tokens.size()};
  if (std::ranges::count(tokens, "respectively", &Token::word) > 0) return segment;
  std::optional<std::size_t> last;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!is_rival(tokens[at])) continue;
    const auto first = tokens.begin() + static_cast<std::ptrdiff_t>(last.value_or(at));
    const auto end = tokens.begin() + static_cast<std::ptrdiff_t>(at);
    last = at;
    const bool is_range = end - first == 2 && (first[1].word == "to" || first[1].word == "-");
    for (const std::string_view words : dividers) {
      const auto divider =
          std::find_if(first, end, [&](auto& token) { return is_listed(token.word, words); });
      if (divider == end || is_range) continue;
      const auto cut = static_cast<std::size_t>(divider - tokens.begin());
      if (cut > own) return {segment.start, cut};
      segment.start = cut;
      break;
    }
  }
  return segment;
}

// The cells with words, and the first, which names the row even if it is a number.
bool names_row(const Statement& row, const Token& token, const Token& own) {
  if (token.is_header || token.cell == own.cell) return false;
  if (token.role != Token::Role::figure || token.cell == row.tokens.front().cell) return true;
  const Figure& figure = row.figures[token.figure];
  return figure.kind == Figure::Kind::date || figure.is_label;
}

// "compared with 2022" does not say that a figure is of 2022.
bool is_for_comparison(const Statement& sentence, std::size_t at) {
  const std::vector<Token>& tokens = sentence.tokens;
  return tokens[at].role == Token::Role::figure && at > 0 &&
         (is_listed(tokens[at - 1].word, "since than versus vs over") ||
          (at > 1 && is_listed(tokens[at - 2].word, "compared than unlike")));
}

std::string preposition_before(const std::vector<Token>& tokens, std::size_t at) {
  if (at == 0 || !is_listed(tokens[at - 1].word, "to from by")) return "";
  const bool is_idiom =
      at > 1 && is_listed(tokens[at - 2].word, "compared close up equal due prior");
  return is_idiom && tokens[at - 1].word == "to" ? "" : tokens[at - 1].word;
}

}  // namespace

bool is_tabular(const Statement& statement) {
  return statement.is_row ||
         (statement.count(Token::Role::filler) == 0 && !statement.text.ends_with('.') &&
          statement.count(Token::Role::content) <= 4);
}

FigureLabel::FigureLabel(const Statement& statement, std::size_t figure) {
  const Token& own = statement.token_of(figure);
  if (statement.is_row) {
    read_row(statement, own);
  } else {
    read_sentence(statement, &own - statement.tokens.data());
  }
}

void FigureLabel::read_row(const Statement& row, const Token& own) {
  for (const Token& token : row.tokens) {
    const bool is_of_cell = token.cell == own.cell && &token != &own && !token.is_unit;
    if (!is_of_cell && !names_row(row, token, own)) continue;
    row.add_terms(token, is_of_cell ? after : before);
    if (token.role == Token::Role::content) near.push_back(&token);
  }
}

void FigureLabel::read_sentence(const Statement& sentence, std::size_t own) {
  constexpr std::size_t reach = 5;  // Tokens.
  const std::vector<Token>& tokens = sentence.tokens;
  const Slice segment = segment_around(sentence, own);
  for (std::size_t at = segment.start; at < segment.end; ++at) {
    const Token& token = tokens[at];
    if (at == own || !is_term(token) || is_for_comparison(sentence, at)) continue;
    sentence.add_terms(token, at < own ? before : after);
    if (at < own) previous = token.stem;
    if (at + reach >= own && at <= own + 2) near.push_back(&token);
  }
  std::size_t next = own + 1;
  while (next < tokens.size() && tokens[next].is_unit) ++next;
  if (next < segment.end) counted = tokens[next].stem;
  preposition = preposition_before(tokens, own);
  const Figure& figure = sentence.figures[tokens[own].figure];
  for (std::size_t at = 0; before.empty() && at < segment.start; ++at) {
    const Token& token = tokens[at];
    if (token.role == Token::Role::figure && are_comparable(sentence.figures[token.figure], figure))
      break;
    if (!token.is_unit && !is_for_comparison(sentence, at)) sentence.add_terms(token, subject);
  }
}

TermSet FigureLabel::all() const {
  TermSet terms = before;
  terms.insert(after.begin(), after.end());
  terms.insert(subject.begin(), subject.end());
  return terms;
}

}  // namespace verbatim
