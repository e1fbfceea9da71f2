#include "cite/candidates.hpp"

#include <algorithm>

#include "cite/context_cost.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Unless the user says otherwise, a changed quote may differ in one of so many characters.
constexpr std::uint64_t characters_per_error = 4;
constexpr std::uint64_t most_insertions = 4;
// Beyond so many characters, the rest of a quote may as well be that of another like it.
constexpr std::uint64_t long_insertion = 400;

class Search {
 public:
  Search(const Sought& sought, std::optional<std::uint64_t> max_errors, Scales& scales)
      : sought_(sought),
        text_(sought.folded.text()),
        scales_(scales),
        approximate_(sought.quote,
                     max_errors.value_or((sought.length + 2) / characters_per_error)) {}

  void run() {
    const std::optional<Weighed>& best = scales_.best();
    const auto has_intact = [&] { return best && best->is_intact(); };
    weigh_intact(sought_.text.find(sought_.exact, Match::exact));
    if (!has_intact()) weigh_intact(sought_.text.find(sought_.quote, Match::folded));
    if (!has_intact() || best->cost() > 0) weigh_loose();
    scales_.close_intact();
    weigh_beside_context();
    const bool is_explained = best && best->context_cost == 0;
    if (!scales_.has_intact() && !is_explained) weigh_anywhere();
    if (!best && approximate_.gave_up()) throw ApproximateQuote::too_much_work();
  }

 private:
  void weigh_intact(std::vector<Slice> slices, std::optional<Match> match = {}) {
    for (Slice& slice : slices) slice = sought_.folded.from_canonical(slice);
    sought_.keep_promising(slices, [&](Slice slice) { return sought_.agreement_around(slice); });
    for (const Slice slice : slices) scales_.weigh({slice}, 0, match);
  }

  // Its words were a document's own, so nothing in them is Markdown or an ellipsis. Other programs
  // take them from `textContent`, which has no space between blocks.
  void weigh_loose() {
    const LooseQuote quote{{{{{sought_.citation.exact, Excerpt::Role::words}}}}};
    const Leeway leeway{.partial_words = true, .joined_blocks = sought_.citation.is_foreign()};
    std::vector<Slice> slices;
    for (const Occurrence& found : sought_.text.loose().find(quote, leeway)) {
      const Slice own = sought_.folded.from_canonical(found.slice);
      if (own.of(text_) != sought_.quote) slices.push_back(found.slice);
    }
    weigh_intact(std::move(slices), Match::loose);
  }

  void weigh_all(const std::vector<NearMatch>& matches) {
    for (const NearMatch match : matches) scales_.weigh(match, match.errors);
  }

  void weigh_beside_context() {
    for (const std::size_t start : sought_.starts_after_prefix()) {
      weigh_all(approximate_.starting_at(text_, start));
      weigh_interrupted(start);
    }
    for (const std::size_t end : sought_.ends_before_suffix()) {
      weigh_all(approximate_.ending_at(text_, end));
    }
    for (const Slice slice : sought_.between_contexts()) weigh_padded(slice);
  }

  // All of the quote stands here in its order, with text inserted in several places.
  void weigh_padded(Slice slice) {
    const std::string_view quote = sought_.quote;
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
    const std::uint64_t errors = length_in(OffsetUnit::codepoint, slice.of(text_)) - sought_.length;
    scales_.weigh({slice, errors}, std::min(errors, std::max<std::uint64_t>(insertions, 1)));
  }

  // The quote starts here, and goes on after some inserted text.
  void weigh_interrupted(std::size_t start) {
    const std::string_view quote = sought_.quote;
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
      const std::size_t same = common_start(sought_.suffix, sought_.after(end));
      if (same < sought_.suffix.size() && rest.size() + same < landmark_length) continue;
      // What seemed to be its start was chance, if the whole quote stands here.
      if (text_.substr(0, end).ends_with(quote)) return;
      if (!looks_inserted(text_.substr(0, start + head), reach.substr(0, tail.start))) return;
      const std::uint64_t inserted = length_in(OffsetUnit::codepoint, reach.substr(0, tail.start));
      return scales_.weigh(
          {{start, end}, inserted},
          std::min<std::uint64_t>(inserted, insertion_cost) + (inserted > long_insertion ? 2 : 0));
    }
  }

  void weigh_anywhere() {
    std::vector<NearMatch> found = approximate_.find_in(text_, ApproximateQuote::Take::best);
    const std::size_t kept = std::min(found.size(), most_candidates);
    std::ranges::partial_sort(found, found.begin() + static_cast<std::ptrdiff_t>(kept),
                              std::greater(),
                              [&](NearMatch one) { return sought_.agreement_around(one.slice); });
    found.resize(kept);
    weigh_all(found);
  }

  const Sought& sought_;
  std::string_view text_;
  Scales& scales_;
  ApproximateQuote approximate_;
};

}  // namespace

void weigh_candidates(const Sought& sought, std::optional<std::uint64_t> max_errors,
                      Scales& scales) {
  Search(sought, max_errors, scales).run();
}

}  // namespace verbatim
