// Finds the quotes, claims and markers of an answer, and decides what each marker speaks for.
#include "answer/answer_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "answer/sentences.hpp"
#include "claim/statement_reader.hpp"
#include "quote/loose_quote.hpp"
#include "quote/normalized_text.hpp"
#include "quote/word_edges.hpp"
#include "text/boundaries.hpp"
#include "text/character_classes.hpp"

namespace verbatim {
namespace {

// Each claim is compared with each source.
constexpr std::size_t most_claims = 5000;

using Indexes = std::vector<std::size_t>;

bool is_of_question(const AnswerQuote& quote, std::string_view folded_question) {
  const std::string words =
      normalized(read_loosely(quote.text, Dots::are_text).words(), MatchLevel::folded);
  const std::size_t at = words.empty() ? std::string_view::npos : folded_question.find(words);
  if (at != std::string_view::npos && is_whole(folded_question, {at, at + words.size()}))
    return true;
  // A question that is put again in nearly the same words claims nothing.
  if (!quote.text.ends_with('?')) return false;
  const TermSet asked = statement_of(folded_question).stems();
  const TermSet own = statement_of(words).stems();
  return 2 * count_common(asked, own) > std::min(asked.size(), own.size());
}

// Takes the markers off the end of a quote, and forgets those that are its own words.
void separate(std::string_view answer, AnswerQuote& quote, std::span<Marker> markers) {
  for (Marker& marker : markers | std::views::reverse) {
    // One that is joined to a word may be the source's own, as in "items[3]".
    const bool is_joined = answer[marker.slice.start] == '[' &&
                           is_in_word(Neighbours(answer, marker.slice.start).before());
    const bool may_follow = (marker.kind == Marker::Kind::key && !is_joined) ||
                            (marker.kind == Marker::Kind::note && quote.is_block);
    const std::string_view rest =
        Slice{std::min(marker.slice.end, quote.slice.end), quote.slice.end}.of(answer);
    const Slice words = trimmed(answer, {quote.slice.start, marker.slice.start});
    const std::string_view cut = Slice{words.end, quote.slice.end}.of(answer);
    if (may_follow && rest.find_first_not_of(" .,*_") == std::string_view::npos &&
        words.size() > 0 && quote.text.ends_with(cut)) {
      quote.text.resize(quote.text.size() - cut.size());
      quote.slice.end = words.end;
    } else if (marker.kind != Marker::Kind::key) {
      marker.sources.clear();
    }
  }
}

// Those that start in a stretch.
template <class Item>
std::span<Item> starting_in(std::vector<Item>& items, Slice stretch) {
  const auto start_of = [](const Item& item) { return item.slice.start; };
  return {std::ranges::lower_bound(items, stretch.start, {}, start_of),
          std::ranges::lower_bound(items, stretch.end, {}, start_of)};
}

class Attributor {
 public:
  Attributor(AnswerParts& parts, std::vector<Marker>& markers, const AnswerSentences& sentences)
      : parts_(parts),
        markers_(markers),
        sentences_(sentences.all),
        sources_(sentences.all.size()) {}

  void read_markers() {
    for (std::size_t index = 0; index < sentences_.size(); ++index) {
      const AnswerSentence& sentence = sentences_[index];
      const std::span<Marker> markers = starting_in(markers_, sentence.reach);
      const std::span<AnswerQuote> quotes = starting_in(parts_.quotes, sentence.reach);
      std::vector<Indexes> named;
      for (const Marker& marker : markers) {
        named.push_back(add(marker.sources));
        sources_[index].insert(sources_[index].end(), named.back().begin(), named.back().end());
      }
      for (std::size_t at = 0; at < quotes.size(); ++at) {
        const std::size_t from = at > 0 ? quotes[at - 1].slice.end : 0;
        const std::size_t to = at + 1 < quotes.size() ? quotes[at + 1].slice.start : SIZE_MAX;
        attribute(quotes[at], {from, to}, markers, named);
        if (quotes[at].attributions.empty()) quotes[at].attributions = sources_[index];
      }
      // Markers on a line of their own.
      if (sentence.slice.size() == 0 && index > 0) give_to_block(index - 1, sources_[index]);
    }
  }

  // "terms.txt says:" speaks for the block quote or the list after it.
  void read_leads(std::string_view words) {
    for (std::size_t index = 0; index + 1 < sentences_.size(); ++index) {
      const Slice slice = trimmed(words, sentences_[index].reach);
      if (!slice.of(words).ends_with(':') || sentences_[index + 1].block == sentences_[index].block)
        continue;
      const std::size_t block = sentences_[index + 1].block;
      for (std::size_t at = index + 1; at < sentences_.size() && sentences_[at].block == block;
           ++at) {
        give_to(at, sources_[index]);
      }
    }
  }

  // "Source:" speaks for the block before it, and "Sources:" for all since the last such line.
  void read_notes(const References& references) {
    for (const References::Note& entry : references.entries) {
      for (AnswerQuote& quote : starting_in(parts_.quotes, entry.slice))
        quote.attributions = add(entry.sources);
    }
    const bool has_keys = std::ranges::count(markers_, Marker::Kind::key, &Marker::kind) > 0;
    std::size_t done = 0;
    for (const References::Note& note : references.notes) {
      const auto end = static_cast<std::size_t>(
          std::ranges::lower_bound(sentences_, note.slice.start, {},
                                   [](auto& one) { return one.reach.start; }) -
          sentences_.begin());
      if (end == done || (note.has_keys && has_keys)) continue;
      const Indexes sources = add(note.sources);
      const bool is_under_quote = sentences_[end - 1].statement.tokens.empty();
      const bool is_for_all = note.is_list || (references.notes.size() == 1 &&
                                               end == sentences_.size() && !is_under_quote);
      give_to_block(end - 1, sources);
      for (; is_for_all && done < end; ++done) give_to(done, sources);
      done = end;
    }
  }

  [[nodiscard]] const Indexes& sources_of(std::size_t sentence) const { return sources_[sentence]; }

 private:
  Indexes add(const std::vector<Attribution>& sources) {
    Indexes indexes;
    for (const Attribution& source : sources) {
      std::vector<Attribution>& all = parts_.attributions;
      indexes.push_back(std::ranges::find(all, source) - all.begin());
      if (indexes.back() == all.size()) all.push_back(source);
    }
    return indexes;
  }

  // Of several in its sentence, a quote takes the notes after it, and else the names before it.
  static void attribute(AnswerQuote& quote, Slice around, std::span<const Marker> markers,
                        std::span<const Indexes> named) {
    for (const bool looks_after : {true, false}) {
      for (std::size_t at = 0; at < markers.size(); ++at) {
        const std::size_t start = markers[at].slice.start;
        const bool is_name = markers[at].kind == Marker::Kind::name;
        const bool is_its_own = looks_after
                                    ? !is_name && start >= quote.slice.start && start < around.end
                                    : is_name && start >= around.start && start < quote.slice.start;
        if (is_its_own)
          quote.attributions.insert(quote.attributions.end(), named[at].begin(), named[at].end());
      }
      if (!quote.attributions.empty()) return;
    }
  }

  // To what has no marker of its own.
  void give_to(std::size_t sentence, const Indexes& sources) {
    if (!sources_[sentence].empty()) return;
    sources_[sentence] = sources;
    for (AnswerQuote& quote : starting_in(parts_.quotes, sentences_[sentence].reach))
      quote.attributions = sources;
  }

  void give_to_block(std::size_t last, const Indexes& sources) {
    std::size_t first = last;
    while (first > 0 && sentences_[first - 1].block == sentences_[last].block) --first;
    for (std::size_t at = first; at <= last; ++at) give_to(at, sources);
  }

  AnswerParts& parts_;
  std::vector<Marker>& markers_;
  std::span<const AnswerSentence> sentences_;
  std::vector<Indexes> sources_;  // For each sentence.
};

void add_surroundings(std::vector<AnswerQuote>& quotes, const AnswerSentences& sentences) {
  constexpr std::uint64_t reach = 500;
  const std::string_view words = sentences.words;
  for (std::size_t index = 0; index < sentences.all.size(); ++index) {
    const Slice own = sentences.all[index].reach;
    const Slice next = sentences.all[std::min(index + 1, sentences.all.size() - 1)].reach;
    for (AnswerQuote& quote : starting_in(quotes, own)) {
      const std::size_t start =
          quote.is_block && index > 0 ? sentences.all[index - 1].reach.start : own.start;
      const Slice near{skip_backward(words, quote.slice.start, reach),
                       skip_forward(words, quote.slice.end, reach)};
      quote.before = Slice{start, quote.slice.start}.within(near).of(words);
      quote.after =
          Slice{quote.slice.end, std::max(quote.slice.end, next.end)}.within(near).of(words);
    }
  }
}

}  // namespace

AnswerParts::AnswerParts(std::string_view answer, const AuditOptions& options) {
  if (options.lines) {
    quotes = lines_in(answer);
    return;
  }
  std::vector<AnswerLine> lines = read_lines(answer);
  const References references(answer, lines, options.sources);
  std::vector<Marker> markers;
  for (const AnswerLine& line : lines) {
    if (line.kind == AnswerLine::Kind::blank || line.kind == AnswerLine::Kind::source) continue;
    std::ranges::move(markers_in(answer, line.words, references), std::back_inserter(markers));
  }
  quotes = quotes_in(answer, lines);
  std::erase_if(
      quotes, [](const AnswerQuote& quote) { return !quote.is_block && is_file_name(quote.text); });
  for (AnswerQuote& quote : quotes) separate(answer, quote, starting_in(markers, quote.slice));

  AnswerSentences sentences(answer, lines, quotes, markers, options.question);
  const std::string question = normalized(options.question, MatchLevel::folded);
  std::erase_if(quotes, [&](const AnswerQuote& quote) { return is_of_question(quote, question); });
  add_surroundings(quotes, sentences);
  Attributor attributor(*this, markers, sentences);
  attributor.read_markers();
  attributor.read_leads(sentences.words);
  attributor.read_notes(references);

  language = sentences.language;
  asked = figures_in(options.question, {0, options.question.size()}, language);
  for (std::size_t index = 0; index < sentences.all.size() && !options.quotes_only; ++index) {
    AnswerSentence& sentence = sentences.all[index];
    if (!sentence.is_claim) continue;
    claims.push_back({sentence.slice, attributor.sources_of(index)});
    statements.push_back(std::move(sentence.statement));
  }
  if (claims.size() > most_claims) {
    throw Error(ErrorKind::usage, "limit-exceeded",
                fmt::format("the answer has more than {} claims; audit it in parts", most_claims));
  }
}

}  // namespace verbatim
