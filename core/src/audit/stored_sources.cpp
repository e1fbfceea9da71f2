#include "audit/stored_sources.hpp"

#include <vector>

#include "quote/loose_quote.hpp"

namespace verbatim {
namespace {

// Of the documents that the index points to for a quote, so many are read: of those that have all
// its words in a row, once one holds it and otherwise, and of those that have some.
constexpr std::size_t enough_sources = 4;
constexpr std::size_t most_with_all_words = 200;
constexpr std::size_t most_with_some_words = 4;

}  // namespace

QuoteEvidence StoredSources::evidence_for(const std::string& quote, OffsetUnit unit) {
  std::vector<std::string> phrases;
  for (const Excerpt& excerpt : read_loosely(quote, Dots::are_ellipses).excerpts) {
    phrases.push_back(LooseQuote{{excerpt}}.words());
  }
  QuoteEvidence evidence;
  std::size_t count = 0;
  candidates_.with_all(phrases, [&](const Candidates::Candidate& candidate) {
    read(candidate, [&](CitableText& text) { evidence.join({text, quote, unit, false}); });
    return ++count < (evidence.is_quoted() ? enough_sources : most_with_all_words);
  });
  if (evidence.is_quoted()) return evidence;
  count = 0;
  candidates_.with_some_of(phrases, [&](const Candidates::Candidate& candidate) {
    read(candidate, [&](CitableText& text) { evidence.join({text, quote, unit, true}); });
    return !evidence.is_quoted() && ++count < most_with_some_words;
  });
  return evidence;
}

void StoredSources::read(const Candidates::Candidate& candidate,
                         const std::function<void(CitableText&)>& take) {
  if (unreadable_.contains(candidate.key)) return;
  try {
    take(documents_.get(candidate.key, candidate.open));
  } catch (const Error& error) {
    if (error.code() == "interrupted") throw;
    unreadable_.insert(candidate.key);
    problem_(candidate.label, error);
  }
}

}  // namespace verbatim
