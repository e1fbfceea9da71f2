#include "search/candidates.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "search/catch_up.hpp"
#include "search/index.hpp"
#include "search/query.hpp"
#include "search/ranking.hpp"
#include "search/words.hpp"
#include "store/reopen.hpp"
#include "store/sources.hpp"

namespace verbatim {
namespace {

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> all;
  for (Words words(text); words.next();) all.push_back(words.folded());
  return all;
}

}  // namespace

Candidates::Candidates(const Engine& engine, const Store& store, const TakeProblem& problem)
    : engine_(engine), file_(file_of(store)), database_(file_.connect()) {
  catch_up(engine, file_, *database_, {}, problem);
}

void Candidates::with_all(std::span<const std::string> phrases, const Take& take) {
  std::string expression;
  for (const std::string& phrase : phrases) {
    const std::vector<std::string> words = words_of(phrase);
    if (!words.empty()) expression.append(expression_of(words)).append(" ");
  }
  each(expression, take);
}

// Any few words in a row will do, so that a changed word or the end of a passage is no obstacle.
void Candidates::with_some_of(std::span<const std::string> phrases, const Take& take) {
  constexpr std::size_t most_shingles = 48;
  std::set<std::string> shingles;
  for (const std::string& phrase : phrases) {
    const std::vector<std::string> words = words_of(phrase);
    const std::size_t width = std::clamp<std::size_t>(words.size() / 2, 1, 3);
    const std::size_t step = words.size() * phrases.size() / most_shingles + 1;
    for (std::size_t first = 0; first + width <= words.size(); first += step) {
      shingles.insert(expression_of(std::span(words).subspan(first, width)));
    }
  }
  each(fmt::format("{}", fmt::join(shingles, " OR ")), take);
}

void Candidates::each(const std::string& expression, const Take& take) {
  Database& database = *database_;
  const Transaction snapshot(database, Transaction::Kind::read);
  if (expression.empty() || !has_index(database)) return;
  BestFirst ranking = rank_matches(database, expression);
  std::set<std::string> seen;
  while (const std::optional<Scored> best = ranking.next()) {
    file_.check_interruption();
    const std::optional<IndexedPassage> found = passage_at(database, best->passage);
    if (!found) continue;
    const std::string reading =
        fmt::format("{} {} {}", found->source, found->format, found->encoding);
    if (!seen.insert(reading).second) continue;
    const std::optional<Version> version = version_of(database, *found);
    if (!version) continue;
    const StoredSource stored = source_of(database, *version);
    const std::string label = label_of(*version, stored);
    const auto open = [&] {
      const Source source =
          load_source(file_, database, stored, Check::hash, no_limits.document_bytes);
      return reopen(engine_, source.renamed(label), *version, {.limits = no_limits});
    };
    if (!take({stored.id() + reading, label, open})) return;
  }
}

}  // namespace verbatim
