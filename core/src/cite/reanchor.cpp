#include "cite/reanchor.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <numeric>
#include <tuple>

#include "cite/context_cost.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Bounds on the work for one citation. Context beyond the longest is not compared.
constexpr std::size_t most_candidates = 64;
constexpr std::size_t longest_context = 4096;
constexpr std::size_t landmark_length = 24;
// A quote with fewer characters resembles too much to be "changed" on its own evidence.
constexpr std::size_t distinctive_length = 20;

// Digits, and the letters of scripts that put spaces between words.
bool is_in_word(std::string_view text, std::size_t at) {
  if (at >= text.size()) return false;
  const auto code = static_cast<UChar32>(character_at(text, at).code);
  return u_isdigit(code) != 0 || u_hasBinaryProperty(code, UCHAR_CASED) != 0;
}

bool splits_a_word(std::string_view text, std::size_t at) {
  return at > 0 && is_in_word(text, at) && is_in_word(text, skip_backward(text, at, 1));
}

// "15 mg" does not stand intact in "115 mg": an end that was a word's edge has to be one again.
NearMatch with_whole_words(std::string_view text, NearMatch match, const SavedCitation& citation) {
  const auto& [prefix, suffix] = std::tie(citation.prefix, citation.suffix);
  auto& [start, end] = match.slice;
  const std::uint64_t most = match.errors + landmark_length;
  if (!prefix.empty() && !is_in_word(prefix, skip_backward(prefix, prefix.size(), 1))) {
    for (; match.errors < most && splits_a_word(text, start); ++match.errors) {
      start = skip_backward(text, start, 1);
    }
  }
  if (!suffix.empty() && !is_in_word(suffix, 0)) {
    for (; match.errors < most && splits_a_word(text, end); ++match.errors) {
      end = skip_forward(text, end, 1);
    }
  }
  return match;
}

std::uint64_t distance_from_old_place(QuotableText& text, const SavedCitation& citation,
                                      Slice slice) {
  const std::uint64_t now = text.reading().range_of(slice, citation.unit).start;
  const std::uint64_t then = citation.range ? citation.range->start : 0;
  return now > then ? now - then : then - now;
}

// The usual case: the quote and its context still stand together, letter for letter.
std::optional<Anchor> find_untouched(QuotableText& text, const SavedCitation& citation) {
  const std::vector<Slice> places =
      occurrences_of(citation.prefix + citation.exact + citation.suffix, text.text());
  if (places.empty()) return std::nullopt;
  const auto quote_in = [&](Slice place) {
    return Slice{place.start + citation.prefix.size(), place.end - citation.suffix.size()};
  };
  const auto distance = [&](std::size_t index) {
    return distance_from_old_place(text, citation, quote_in(places[index]));
  };
  // The distances fall, and then they rise.
  std::size_t nearest = 0;
  for (std::size_t last = places.size() - 1; nearest < last;) {
    const std::size_t middle = std::midpoint(nearest, last);
    if (distance(middle + 1) < distance(middle)) {
      nearest = middle + 1;
    } else {
      last = middle;
    }
  }
  const Slice slice = quote_in(places[nearest]);
  if (text.graphemes().widened(slice) != slice) return std::nullopt;
  if (places.size() > 1 || places[nearest] == slice) return Anchor{text.quotation(slice)};
  return Anchor{{slice, text.graphemes().widened(places[nearest])}};
}

// Gathers places where the quote may be, and weighs them. All its slices are of the folded text.
class Search {
 public:
  Search(QuotableText& text, const SavedCitation& citation, std::optional<std::uint64_t> max_errors)
      : text_(text),
        citation_(citation),
        folded_(text.match_text(Match::folded)),
        exact_(match_form(citation.exact, Match::exact)),
        quote_(match_form(citation.exact, Match::folded)),
        written_prefix_(citation.prefix,
                        skip_backward(citation.prefix, citation.prefix.size(), longest_context)),
        written_suffix_(citation.suffix, 0, skip_forward(citation.suffix, 0, longest_context)),
        prefix_(match_form(written_prefix_, Match::folded)),
        suffix_(match_form(written_suffix_, Match::folded)),
        length_(length_in(OffsetUnit::codepoint, quote_)),
        max_errors_(max_errors),
        approximate_(quote_, max_errors.value_or((length_ + 2) / 4)) {}

  std::optional<Anchor> run() {
    weigh_intact(exact_, Match::exact);
    if (!best_is_intact()) weigh_intact(quote_, Match::folded);
    words_are_intact_ = best_is_intact();
    if (!best_ || best_->cost > 0) weigh_beside_context();
    const bool is_explained = best_ && best_->cost <= 2 * best_->errors;
    if (!words_are_intact_ && !is_explained) weigh_anywhere();
    if (!best_ && approximate_.gave_up()) throw ApproximateQuote::too_much_work();
    if (!best_) return std::nullopt;
    return Anchor{text_.quotation(best_->slice), best_->match, best_->errors};
  }

 private:
  struct Weighed {
    Slice slice;  // Of the canonical text.
    Match match;
    std::uint64_t errors;
    std::uint64_t cost;
    std::uint64_t distance;
  };

  [[nodiscard]] bool best_is_intact() const { return best_ && best_->match != Match::fuzzy; }

  // The text on either side of a position, without the space next to it.
  [[nodiscard]] std::string_view before(std::size_t at) const {
    const std::string_view text = folded_.text().substr(0, at);
    return text.substr(0, text.size() - (text.ends_with(' ') ? 1 : 0));
  }
  [[nodiscard]] std::string_view after(std::size_t at) const {
    const std::string_view text = folded_.text().substr(at);
    return text.substr(text.starts_with(' ') ? 1 : 0);
  }

  // Keeps the places that agree with the context for longest, then those nearest to the old one.
  template <class Agreement>
  void keep_promising(std::vector<Slice>& slices, Agreement agreement) {
    if (slices.size() <= most_candidates) return;
    std::vector<std::tuple<std::size_t, std::uint64_t, std::size_t, std::size_t>> ranked;
    ranked.reserve(slices.size());
    for (const Slice slice : slices) {
      ranked.emplace_back(SIZE_MAX - agreement(slice),
                          distance_from_old_place(text_, citation_, folded_.to_canonical(slice)),
                          slice.start, slice.end);
    }
    std::partial_sort(ranked.begin(), ranked.begin() + most_candidates, ranked.end());
    slices.resize(most_candidates);
    for (std::size_t i = 0; i < most_candidates; ++i) {
      slices[i] = {std::get<2>(ranked[i]), std::get<3>(ranked[i])};
    }
  }

  [[nodiscard]] std::size_t agreement_around(Slice slice) const {
    return common_end(prefix_, before(slice.start)) + common_start(suffix_, after(slice.end));
  }

  // `edits` is what the quote's own errors cost.
  void weigh(NearMatch found, std::uint64_t edits) {
    const NearMatch candidate = with_whole_words(folded_.text(), found, citation_);
    edits += candidate.errors - found.errors;
    const Slice slice = text_.unfolded(candidate.slice);
    if (slice.size() == 0) return;
    const Slice own = folded_.from_canonical(slice);
    const Match match = own.of(folded_.text()) != quote_                             ? Match::fuzzy
                        : match_form(slice.of(text_.text()), Match::exact) != exact_ ? Match::folded
                                                                                     : Match::exact;
    const std::uint64_t errors =
        match == Match::fuzzy ? std::max<std::uint64_t>(candidate.errors, 1) : 0;
    if (max_errors_ && errors > *max_errors_) return;

    const auto [left, right] = context_cost(prefix_, suffix_, folded_.text(), own);
    const bool has_support = 4 * left < std::min(prefix_.size(), near_context) ||
                             4 * right < std::min(suffix_.size(), near_context);
    const bool is_distinctive =
        match != Match::fuzzy || max_errors_ || length_ >= distinctive_length;
    if (!has_support && (words_are_intact_ || !is_distinctive)) return;

    // An edit of the context counts in the folded text and again as written, so one of case or
    // spacing counts half as much as any other.
    const ContextCost written = context_cost(written_prefix_, written_suffix_, text_.text(), slice);
    const std::uint64_t own_cost =
        match == Match::exact ? 0 : 2 * std::max<std::uint64_t>(edits, 1);
    const Weighed weighed{slice, match, errors,
                          own_cost + left + right + written.prefix + written.suffix,
                          distance_from_old_place(text_, citation_, slice)};
    if (!best_ ||
        std::tie(weighed.cost, weighed.distance) < std::tie(best_->cost, best_->distance)) {
      best_ = weighed;
    }
  }

  void weigh_intact(std::string_view form, Match match) {
    std::vector<Slice> slices = text_.find(form, match);
    for (Slice& slice : slices) slice = folded_.from_canonical(slice);
    keep_promising(slices, [&](Slice slice) { return agreement_around(slice); });
    for (const Slice slice : slices) weigh({slice}, 0);
  }

  // The quote starts here, and goes on after some inserted text.
  void weigh_interrupted(std::size_t start) {
    const std::string_view text = folded_.text();
    std::size_t head = common_start(quote_, text.substr(start));
    while (!is_boundary(quote_, head)) --head;
    if (head == 0 || head == quote_.size()) return;
    const std::string_view rest = std::string_view(quote_).substr(head);
    const std::string_view reach = text.substr(start + head, insertion_reach + rest.size());
    std::vector<Slice> tails = occurrences_of(rest, reach);
    tails.resize(std::min(tails.size(), most_candidates));
    for (const Slice tail : tails) {
      const std::size_t end = start + head + tail.end;
      const std::size_t same = common_start(suffix_, after(end));
      if (same < suffix_.size() && rest.size() + same < landmark_length) continue;
      // What seemed to be its start was chance, if the whole quote stands here.
      if (text.substr(0, end).ends_with(quote_)) return;
      if (!looks_inserted(text.substr(0, start + head), reach.substr(0, tail.start))) return;
      const std::uint64_t inserted = length_in(OffsetUnit::codepoint, reach.substr(0, tail.start));
      return weigh({{start, end}, inserted}, std::min<std::uint64_t>(inserted, insertion_cost));
    }
  }

  // Looks right after each copy of the prefix's end, and right before each of the suffix's start.
  void weigh_beside_context() {
    const std::string_view text = folded_.text();
    if (!prefix_.empty()) {
      const auto landmark = prefix_.substr(skip_backward(prefix_, prefix_.size(), landmark_length));
      std::vector<Slice> marks = occurrences_of(landmark, text);
      keep_promising(marks, [&](Slice mark) { return common_end(prefix_, before(mark.end)); });
      for (const Slice mark : marks) weigh_from(text.size() - after(mark.end).size());
    } else {
      weigh_from(0);
    }
    const auto landmark = suffix_.substr(0, skip_forward(suffix_, 0, landmark_length));
    std::vector<Slice> marks{{text.size(), text.size()}};
    if (!landmark.empty()) marks = occurrences_of(landmark, text);
    keep_promising(marks, [&](Slice mark) { return common_start(suffix_, after(mark.start)); });
    for (const Slice mark : marks) {
      for (const NearMatch match : approximate_.ending_at(text, before(mark.start).size())) {
        weigh(match, match.errors);
      }
    }
  }

  void weigh_from(std::size_t start) {
    for (const NearMatch match : approximate_.starting_at(folded_.text(), start)) {
      weigh(match, match.errors);
    }
    weigh_interrupted(start);
  }

  void weigh_anywhere() {
    std::vector<NearMatch> found =
        approximate_.find_in(folded_.text(), ApproximateQuote::Take::best);
    const auto kept =
        found.begin() + static_cast<std::ptrdiff_t>(std::min(found.size(), most_candidates));
    std::partial_sort(found.begin(), kept, found.end(), [&](NearMatch a, NearMatch b) {
      return agreement_around(a.slice) > agreement_around(b.slice);
    });
    std::for_each(found.begin(), kept, [&](NearMatch match) { weigh(match, match.errors); });
  }

  QuotableText& text_;
  const SavedCitation& citation_;
  const MatchText& folded_;
  std::string exact_;
  std::string quote_;
  std::string written_prefix_;
  std::string written_suffix_;
  std::string prefix_;
  std::string suffix_;
  std::uint64_t length_;
  std::optional<std::uint64_t> max_errors_;
  ApproximateQuote approximate_;
  bool words_are_intact_ = false;  // Somewhere; a rival then needs its context to speak for it.
  std::optional<Weighed> best_;
};

}  // namespace

std::optional<Anchor> reanchor(QuotableText& text, const SavedCitation& citation,
                               std::optional<std::uint64_t> max_errors) {
  if (auto anchor = find_untouched(text, citation)) return anchor;
  return Search(text, citation, max_errors).run();
}

}  // namespace verbatim
