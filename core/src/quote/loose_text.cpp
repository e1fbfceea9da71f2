#include "quote/loose_text.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <unordered_set>

#include "quote/approximate_matcher.hpp"
#include "quote/negations.hpp"
#include "quote/substrings.hpp"
#include "quote/word_edges.hpp"
#include "text/boundaries.hpp"
#include "text/character_classes.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr std::uint64_t longest_omission = 1000;
// Bytes compared for one excerpt, beyond a few for each byte of the text.
constexpr std::uint64_t comparisons_allowed = std::uint64_t{1} << 24U;

// Of the dash at a position, with its spaces; or 0.
std::size_t dash_length(std::string_view text, std::size_t start) {
  if (start == 0 || start >= text.size() || text[start - 1] == ' ' || text[start - 1] == '-')
    return 0;
  const bool is_spaced = text[start] == ' ';
  const std::size_t first = is_spaced ? start + 1 : start;
  std::size_t end = first;
  while (end < text.size() && end < first + 3 && text[end] == '-') ++end;
  if (end == first || end == text.size()) return 0;
  if (text[end] == ' ') return end + 1 - start;
  const char32_t next = Neighbours(text, end).after();
  const bool is_word = is_in_word(next) && !is_numeral(next);
  const bool follows_word = is_in_word(Neighbours(text, start).before());
  return is_word || (!is_spaced && follows_word) ? end - start : 0;
}

// An excerpt in the form of the loose text.
struct Pattern {
  struct Mark {
    std::size_t end = 0;  // 0 where none starts.
    bool is_bar = false;
  };

  explicit Pattern(const Excerpt& excerpt) {
    bool follows_number = false;
    for (const auto& [piece, role] : excerpt.pieces) {
      // A unit keeps its case also where marks stand between it and its number.
      const std::string lead = follows_number && role == Excerpt::Role::words ? "0" : ";";
      const std::string form = normalized(lead + piece + ";", MatchLevel::loose);
      marks.resize(text.size() + 1);
      text.append(form, 1, form.size() - 2);
      if (role != Excerpt::Role::words) {
        marks.back() = {text.size(), role == Excerpt::Role::bar};
      } else if (const std::size_t last = piece.find_last_not_of(blanks); last != piece.npos) {
        follows_number = piece[last] >= '0' && piece[last] <= '9';
      }
    }
    marks.resize(text.size() + 1);
    whole = trimmed(text, {0, text.size()});
  }

  // What every match starts with: at most a word, which nothing can interrupt.
  [[nodiscard]] std::string_view opening() const {
    std::size_t end = skip_forward(text, whole.start, 1);
    while (end < whole.end && marks[end].end == 0 && text[end] >= 'a' && text[end] <= 'z') ++end;
    return Slice{whole.start, end}.of(text);
  }

  std::string text;
  std::vector<Mark> marks;  // For each position.
  Slice whole;
};

}  // namespace

// Walks an excerpt and the text together. Where either may be skipped, it notes the other way and
// comes back to it. No way is tried twice.
class LooseText::Matcher {
 public:
  Matcher(const LooseText& owner, const Excerpt& excerpt, const LooseOptions& options)
      : owner_(owner),
        text_(owner.loose_.text()),
        pattern_(excerpt),
        options_(options),
        work_left_(comparisons_allowed + 8 * text_.size()) {}

  // Slices of canonical text, in order.
  std::vector<Slice> find_all() {
    std::vector<Slice> found;
    if (pattern_.whole.size() == 0) return found;
    for (const Slice opening : occurrences_of(pattern_.opening(), text_)) {
      if (!is_edge(opening.start)) continue;
      if (const std::optional<std::size_t> end = match_from(opening.start)) {
        found.push_back(owner_.loose_.to_canonical({opening.start, *end}));
      }
    }
    return found;
  }

 private:
  struct State {
    std::size_t in_quote;
    std::size_t in_text;
  };

  [[nodiscard]] bool is_edge(std::size_t at) const {
    const Slice written = owner_.loose_.to_canonical({at, at});
    const bool is_in_character = owner_.loose_.from_canonical(written).size() != 0;
    if (is_in_character) return false;
    return options_.partial_words || verbatim::is_edge(owner_.canonical_, written.end) ||
           std::ranges::binary_search(owner_.skippable_, at, {}, &Slice::start);
  }

  std::optional<std::size_t> match_from(std::size_t start) {
    pending_ = {{pattern_.whole.start, start}};
    if (!tried_.empty()) tried_ = {};
    while (!pending_.empty()) {
      auto [in_quote, in_text] = pending_.back();
      pending_.pop_back();
      for (; in_quote < pattern_.whole.end; ++in_quote, ++in_text) {
        if (work_left_-- == 0) throw ApproximateMatcher::too_much_work();
        if (in_text > start) note_skips(in_quote, in_text);
        if (in_text == text_.size() || pattern_.text[in_quote] != text_[in_text]) break;
      }
      if (in_quote >= pattern_.whole.end && is_edge(in_text)) return in_text;
    }
    return std::nullopt;
  }

  void note(std::size_t in_quote, std::size_t in_text) {
    if (tried_.insert(in_text * pattern_.marks.size() + in_quote).second) {
      pending_.push_back({in_quote, in_text});
    }
  }

  void note_skips(std::size_t in_quote, std::size_t in_text) {
    const bool has_space = in_text < text_.size() && text_[in_text] == ' ';
    const bool follows_space = text_[in_text - 1] == ' ';
    if (const auto [end, is_bar] = pattern_.marks[in_quote]; end != 0 && !is_in_number(in_text)) {
      if (!is_bar || (follows_space && holds_any(in_text - 1, "\t\n"))) {
        note(end, in_text);
      } else if (has_space && holds_any(in_text, "\t\n")) {
        note(end, in_text + 1);
      }
    }
    if (pattern_.text[in_quote] == ' ' && (follows_space || is_wrap(in_text, in_text))) {
      note(in_quote + 1, in_text);
    }
    note_dash(in_quote, in_text);
    if (has_space && pattern_.text[in_quote] != ' ') {
      const bool is_wrapped = is_wrap(in_text, in_text + 1) && !holds_any(in_text, "\t");
      if (is_wrapped || (options_.joined_blocks && holds_any(in_text, "\t\n"))) {
        note(in_quote, in_text + 1);
      }
    }
    const auto [first, last] =
        std::ranges::equal_range(owner_.skippable_, in_text, {}, &Slice::start);
    for (const Slice skippable : std::span(first, last)) note(in_quote, skippable.end);
  }

  // "a—b", "a - b" and "a -- b" are alike. But "a -5" has a sign, and is like none of them.
  void note_dash(std::size_t in_quote, std::size_t in_text) {
    const std::size_t ours = dash_length(pattern_.text, in_quote);
    const std::size_t theirs = ours > 0 ? dash_length(text_, in_text) : 0;
    if (theirs > 0 && theirs != ours) note(in_quote + ours, in_text + theirs);
  }

  // Taking a mark from between two digits would make a new number.
  [[nodiscard]] bool is_in_number(std::size_t at) const {
    const Neighbours around(text_, at);
    return is_numeral(around.before()) && is_numeral(around.after());
  }

  // Whether the white space that has become one space of the text holds any of these.
  [[nodiscard]] bool holds_any(std::size_t space, std::string_view breaks) const {
    const Slice written = owner_.loose_.to_canonical({space, space + 1});
    return written.of(owner_.canonical_).find_first_of(breaks) != std::string_view::npos;
  }

  [[nodiscard]] bool is_wrap(std::size_t start, std::size_t end) const {
    return (text_[start - 1] & 0x80) != 0 && is_boundary(text_, start) &&
           is_wide(Neighbours(text_, start).before()) && is_wide(Neighbours(text_, end).after());
  }

  const LooseText& owner_;
  std::string_view text_;
  Pattern pattern_;
  const LooseOptions& options_;
  std::uint64_t work_left_;
  std::vector<State> pending_;
  std::unordered_set<std::uint64_t> tried_;
};

Needs LooseText::needs_of(const Reading& reading) {
  return {.blocks = Outline::blocks | BlockTypes{BlockType::label, BlockType::note_ref},
          .main = reading.offers("page")};  // For the running heads between two pages.
}

LooseText::LooseText(Reading& reading) : LooseText(reading, reading.render(needs_of(reading))) {}

LooseText::LooseText(Reading& reading, const Rendition& rendition)
    : canonical_(rendition.text), loose_(canonical_, MatchLevel::loose), outline_(rendition) {
  if (reading.offers("table")) unbroken_ = rendition.landmarks.unbroken.all();
  for (const Block& block : rendition.structure->blocks()) {
    if (block.type == BlockType::label || block.type == BlockType::note_ref)
      add_skippable(block.slice);
  }
  if (const Landmarks& marks = rendition.landmarks; marks.pages.size() > 1) {
    const std::vector<Slice>& main = *reading.render({.main = true}).main;
    for (std::size_t next = 1; next < main.size(); ++next) {
      const Slice between{main[next - 1].end, main[next].start};
      if (marks.page_at(between.start - 1) != marks.page_at(between.end)) add_skippable(between);
    }
  }
  add_speech_tags();
  std::ranges::sort(skippable_, {}, &Slice::start);
}

// In `"It is closed," she said, "until noon."`, the comma may stay, and so may the tag's full stop.
void LooseText::add_speech_tags() {
  static const RE2 tag(
      R"(([,.!?]['"] [^'".!?]{0,60}\b(?:said|says|added|adds|told|wrote|writes|replied|explained|)"
      R"(continued|noted|asked|sagte?|dit|dijo)\b(?:[^'"]|\b'\b){0,80}?[,.:] ['"]))");
  const std::string_view text = loose_.text();
  re2::StringPiece rest(text.data(), text.size());
  for (re2::StringPiece found; RE2::FindAndConsume(&rest, tag, &found);) {
    const auto start = static_cast<std::size_t>(found.data() - text.data());
    const std::size_t end = start + found.size();
    const std::string_view written = loose_.to_canonical({start, end}).of(canonical_);
    // In another paragraph, someone else may speak.
    if (written.find("\n\n") != std::string_view::npos || count_negations(written) > 0) continue;
    skippable_.insert(skippable_.end(), {{start + 1, end - 2}, {end - 1, end}});
    if (text[start] != ',') continue;
    skippable_.push_back({start, end - 2});
    const std::size_t stop = text.substr(0, end).find('.', start);
    if (stop == std::string_view::npos) continue;
    skippable_.push_back({start, stop});
    if (stop + 1 < end - 2) skippable_.push_back({stop + 1, end - 2});
  }
}

// It may go with the space before it or after it, but never so that two words become one.
void LooseText::add_skippable(Slice slice) {
  const std::string_view text = loose_.text();
  const auto [start, end] = trimmed(text, loose_.from_canonical(slice));
  // After a digit, a raised link may as well be an exponent.
  if (start == end || (text[start] == '^' && is_numeral(Neighbours(text, start).before()))) return;
  const auto add = [&](Slice skippable) {
    if (!is_in_word(Neighbours(text, skippable.start).before()) ||
        !is_in_word(Neighbours(text, skippable.end).after())) {
      skippable_.push_back(skippable);
    }
  };
  add({start, end});
  if (start == 0 || text[start - 1] != ' ') return;
  add({start - 1, end});
  if (text.substr(end).starts_with(' ')) add({start, end + 1});
}

// Of a table, also of one that is only lines with tabs or bars.
std::optional<Slice> LooseText::row_at(std::size_t at) const {
  const auto block = std::ranges::upper_bound(unbroken_, at, {}, &Slice::end);
  const bool is_in_block = block != unbroken_.end() && (*block).start <= at;
  const Slice near{at - std::min<std::size_t>(at, longest_omission),
                   std::min<std::size_t>(at + longest_omission, canonical_.size())};
  const Slice line{near.start + (Slice{near.start, at}.of(canonical_).rfind('\n') + 1),
                   at + std::min(Slice{at, near.end}.of(canonical_).find('\n'), near.end - at)};
  const Slice row = is_in_block ? *block : line;
  const std::string_view cells = trimmed(canonical_, row.within(near)).of(canonical_);
  const bool is_row = cells.find('\t') != std::string_view::npos || cells.starts_with('|');
  return is_row ? std::optional(row) : std::nullopt;
}

bool LooseText::may_omit(Slice before, Slice omitted, const LooseOptions& options) const {
  if (skip_forward(canonical_, omitted.start, longest_omission + 2) < omitted.end) return false;
  const Heading* next = outline_.after(before.end - 1);
  if (next != nullptr && next->slice.start <= omitted.end) return false;
  if (omitted.of(canonical_).find('\n') != std::string_view::npos) {
    const std::optional<Slice> first = row_at(before.end - 1);
    const std::optional<Slice> second = row_at(omitted.end);
    if (first && second && first != second) return false;
  }
  return options.hidden_negations || !hides_negation(before.of(canonical_), omitted.of(canonical_));
}

std::vector<Occurrence> LooseText::find(const LooseQuote& quote,
                                        const LooseOptions& options) const {
  std::vector<Occurrence> found;
  for (const Excerpt& excerpt : quote.excerpts) {
    const std::vector<Slice> slices = Matcher(*this, excerpt, options).find_all();
    std::vector<Occurrence> longer;
    for (std::size_t index = 0; index < slices.size(); ++index) {
      const Slice slice = slices[index];
      if (&excerpt == &quote.excerpts.front()) {
        const Slice lead{skip_backward(canonical_, slice.start, longest_omission), slice.start};
        const bool is_negated = quote.starts_with_ellipsis && !options.hidden_negations &&
                                hides_negation("", lead.of(canonical_));
        if (!is_negated) longer.push_back({slice});
        continue;
      }
      // An ellipsis leads from the nearest copy of the words before it to the nearest of these.
      const auto after = std::ranges::partition_point(
          found, [&](const Occurrence& one) { return one.slice.end <= slice.start; });
      if (after == found.begin()) continue;
      Occurrence joined = *(after - 1);
      const Slice gap{joined.slice.end, slice.start};
      if (index > 0 && slices[index - 1].start >= gap.start) continue;
      if (!may_omit(joined.slice, gap, options)) continue;
      if (options.may_omit && !options.may_omit(&excerpt - quote.excerpts.data(), gap)) continue;
      if (const Slice words = trimmed(canonical_, gap); words.size() > 0) {
        joined.omitted.push_back(words);
      }
      joined.slice.end = slice.end;
      longer.push_back(std::move(joined));
    }
    found = std::move(longer);
    if (found.empty()) break;
  }
  return found;
}

}  // namespace verbatim
