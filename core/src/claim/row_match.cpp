#include "claim/row_match.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "claim/sentence_match.hpp"

namespace verbatim {
namespace {

bool says_something(const Token& token) {
  return token.role != Token::Role::filler && token.role != Token::Role::pause && !token.is_unit;
}

// For each token of the claim, the token of a cell that it is, if any.
std::vector<const Token*> find_in_cells(const Statement& row, const Statement& claim) {
  std::vector<const Token*> found(claim.tokens.size());
  auto next = row.tokens.begin();
  for (std::size_t at = 0; at < claim.tokens.size(); ++at) {
    const Token& said = claim.tokens[at];
    if (!says_something(said) || said.is_header) continue;
    const auto written = std::find_if(next, row.tokens.end(), [&](const Token& token) {
      return !token.is_header && is_same_token(claim, said, row, token);
    });
    if (written == row.tokens.end()) continue;
    found[at] = &*written;
    next = written + 1;
  }
  return found;
}

// The cells that a word of a claim may be the header of: those that are said just before and after.
std::set<std::size_t> cells_beside(const Statement& claim, std::size_t at,
                                   const std::vector<const Token*>& found) {
  std::set<std::size_t> cells;
  const auto add = [&](std::size_t other) {
    if (claim.tokens[other].cell == claim.tokens[at].cell) cells.insert(found[other]->cell);
  };
  std::size_t start = at;
  while (start > 0 && found[start - 1] == nullptr) --start;
  if (start > 0) add(start - 1);
  std::size_t end = at + 1;
  while (end < found.size() && found[end] == nullptr) ++end;
  if (end < found.size()) add(end);
  return cells;
}

}  // namespace

bool row_says(const Statement& row, const Statement& claim) {
  const std::vector<const Token*> found = find_in_cells(row, claim);
  std::set<const Token*> said(found.begin(), found.end());
  std::set<std::size_t> cells;
  for (std::size_t at = 0; at < found.size(); ++at) {
    const Token& word = claim.tokens[at];
    if (found[at] != nullptr) cells.insert(found[at]->cell);
    if (found[at] != nullptr || !says_something(word)) continue;
    const std::set<std::size_t> beside = cells_beside(claim, at, found);
    bool is_header = false;
    for (const Token& token : row.tokens) {
      if (!token.is_header || !beside.contains(token.cell) ||
          !is_same_token(claim, word, row, token))
        continue;
      is_header = true;
      said.insert(&token);
    }
    if (!is_header) return false;
  }
  return cells.size() >= 2 && std::ranges::all_of(row.tokens, [&](const Token& token) {
           const bool is_needed =
               token.is_header ? token.role == Token::Role::negation : says_something(token);
           return !is_needed || !cells.contains(token.cell) || said.contains(&token);
         });
}

}  // namespace verbatim
