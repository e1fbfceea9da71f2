// Words in the same order may still say something else: "the pilot pays the owner and the tenant
// pays the fee" has "the pilot pays the fee". So these rules name what may be left out, and refuse
// all else.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "claim/statement.hpp"

namespace verbatim {

using TokenSpan = std::span<const Token>;

// The tokens of a claim between two essential ones, and those of the source in their place.
struct Gaps {
  TokenSpan said;
  TokenSpan written;
};

inline bool is_negation(const Token& token) { return token.role == Token::Role::negation; }

// What a match has to have.
inline bool is_essential(const Token& token) {
  return !token.is_unit && (token.role == Token::Role::content ||
                            token.role == Token::Role::figure || token.role == Token::Role::link);
}

// A content word or a figure, but not a figure's unit.
inline bool is_term(const Token& token) {
  return is_essential(token) && token.role != Token::Role::link;
}

template <class Test>
bool has_word(TokenSpan tokens, Test test) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return test(token.word); });
}

bool has_listed(TokenSpan tokens, std::string_view list);

// Whether they start with more of the word or the range before them: "free" after "sugar-".
bool starts_joined(TokenSpan tokens);

// Whether a word of a claim, as it is `said`, may be taken for the one that is `written` after
// those gaps. `before` is the last that was taken. Negations are compared apart from this.
bool may_follow(const Token& before, Gaps gaps, const Token& said, const Token& written,
                bool may_be_subject);

// What is, may be put as what will, can or must be. But what may be is not, and what was will not
// be.
bool differ_in_mood(Gaps gaps, const Token& said, const Token& written);

}  // namespace verbatim
