#include "resolve/candidate_search.hpp"

#include <algorithm>

#include "quote/substrings.hpp"
#include "resolve/context_cost.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Unless the user says otherwise, a changed quote may differ in one of so many characters.
constexpr std::uint64_t characters_per_error = 4;
constexpr std::uint64_t most_insertions = 4;
// Beyond so many characters, the rest of a quote may as well be that of another like it.
constexpr std::uint64_t long_insertion = 400;

class CandidateSearch {
 public:
  CandidateSearch(const AnchorQuery& query, std::optional<std::uint64_t> max_errors,
                  CandidateRanking& ranking)
      : query_(query),
        text_(query.folded.text()),
        ranking_(ranking),
        approximate_(query.quote, max_errors.value_or((query.length + 2) / characters_per_error)) {}

  void run() {
    const std::optional<AnchorCandidate>& best = ranking_.best();
    const auto has_intact = [&] { return best && best->is_intact(); };
    add_intact(query_.text.find(query_.exact, MatchLevel::exact));
    if (!has_intact()) add_intact(query_.text.find(query_.quote, MatchLevel::folded));
    if (!has_intact() || best->cost.total() > 0) add_loose();
    ranking_.close_intact();
    add_beside_context();
    const bool is_explained = best && best->cost.context == 0;
    if (!ranking_.has_intact() && !is_explained) add_anywhere();
    if (!best && approximate_.gave_up()) throw ApproximateMatcher::too_much_work();
  }

 private:
  void add_intact(std::vector<Slice> slices, std::optional<MatchLevel> match = {}) {
    for (Slice& slice : slices) slice = query_.folded.from_canonical(slice);
    query_.keep_likeliest(slices, [&](Slice slice) { return query_.agreement_around(slice); });
    for (const Slice slice : slices) ranking_.add({slice}, 0, match);
  }

  // Its words were a document's own, so nothing in them is Markdown or an ellipsis. Other programs
  // take them from `textContent`, which has no space between blocks.
  void add_loose() {
    const LooseQuote quote{{{{{query_.citation.exact, Excerpt::Role::words}}}}};
    const LooseOptions options{.partial_words = true,
                               .joined_blocks = query_.citation.is_foreign()};
    std::vector<Slice> slices;
    for (const Occurrence& found : query_.text.loose().find(quote, options)) {
      const Slice own = query_.folded.from_canonical(found.slice);
      if (own.of(text_) != query_.quote) slices.push_back(found.slice);
    }
    add_intact(std::move(slices), MatchLevel::loose);
  }

  void add_all(const std::vector<ApproximateMatch>& matches) {
    for (const ApproximateMatch match : matches) ranking_.add(match, match.errors);
  }

  void add_beside_context() {
    for (const std::size_t start : query_.starts_after_prefix()) {
      add_all(approximate_.starting_at(text_, start));
      add_interrupted(start);
    }
    for (const std::size_t end : query_.ends_before_suffix()) {
      add_all(approximate_.ending_at(text_, end));
    }
    for (const Slice slice : query_.between_contexts()) add_padded(slice);
  }

  // All of the quote stands here in its order, with text inserted in several places.
  void add_padded(Slice slice) {
    const std::string_view quote = query_.quote;
    // What stands at its ends is rather an insertion beside an intact quote.
    if (slice.size() <= quote.size() || find_text(slice.of(text_), quote) != quote.npos) return;
    std::size_t found = 0;
    std::uint64_t insertions = 0;
    for (std::size_t at = slice.start; at < slice.end; ++at) {
      const std::size_t same = common_start(quote.substr(found), Slice{at, slice.end}.of(text_));
      found += same;
      at += same;
      insertions += same > 0 && at < slice.end ? 1 : 0;
    }
    if (found < quote.size() || insertions > most_insertions) return;
    const std::uint64_t errors = length_in(OffsetUnit::codepoint, slice.of(text_)) - query_.length;
    ranking_.add({slice, errors}, std::min(errors, std::max<std::uint64_t>(insertions, 1)));
  }

  // The quote starts here, and goes on after some inserted text.
  void add_interrupted(std::size_t start) {
    const std::string_view quote = query_.quote;
    std::size_t head = common_start(quote, text_.substr(start));
    while (!is_boundary(quote, head)) --head;
    // An insertion may start with the word that ends the quote.
    if (head == quote.size()) head = quote.rfind(' ') + 1;
    if (head == 0) return;
    const std::string_view rest = quote.substr(head);
    const std::string_view reach = text_.substr(start + head, insertion_reach + rest.size());
    std::vector<Slice> tails = occurrences_of(rest, reach);
    tails.resize(std::min(tails.size(), most_candidates));
    for (const Slice tail : tails) {
      if (tail.start == 0) continue;
      const std::size_t end = start + head + tail.end;
      const std::size_t same = common_start(query_.suffix, query_.after(end));
      if (same < query_.suffix.size() && rest.size() + same < context_key_length) continue;
      // What seemed to be its start was chance, if the whole quote stands here.
      if (text_.substr(0, end).ends_with(quote)) return;
      if (!looks_inserted(text_.substr(0, start + head), reach.substr(0, tail.start))) return;
      const std::uint64_t inserted = length_in(OffsetUnit::codepoint, reach.substr(0, tail.start));
      return ranking_.add(
          {{start, end}, inserted},
          std::min<std::uint64_t>(inserted, insertion_cost) + (inserted > long_insertion ? 2 : 0));
    }
  }

  void add_anywhere() {
    std::vector<ApproximateMatch> found =
        approximate_.find_in(text_, ApproximateMatcher::Take::best);
    const std::size_t kept = std::min(found.size(), most_candidates);
    std::ranges::partial_sort(
        found, found.begin() + static_cast<std::ptrdiff_t>(kept), std::greater(),
        [&](ApproximateMatch one) { return query_.agreement_around(one.slice); });
    found.resize(kept);
    add_all(found);
  }

  const AnchorQuery& query_;
  std::string_view text_;
  CandidateRanking& ranking_;
  ApproximateMatcher approximate_;
};

}  // namespace

void find_candidates(const AnchorQuery& query, std::optional<std::uint64_t> max_errors,
                     CandidateRanking& ranking) {
  CandidateSearch(query, max_errors, ranking).run();
}

}  // namespace verbatim
