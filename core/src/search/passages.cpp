#include "search/passages.hpp"

#include <algorithm>

#include "chunk/chunker.hpp"
#include "search/index_size.hpp"
#include "search/language.hpp"
#include "search/stemmer.hpp"
#include "search/words.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// The dearest of three: its place in the store, the memory that it waits in until it is written,
// and the time to cut it. Text without spaces takes ICU long.
std::uint64_t price_of(const Passage& passage, std::string_view text, IndexGrowth& growth) {
  constexpr std::uint64_t of_unspaced_byte = 8;
  const bool has_spaces = text.find(' ') != text.npos || text.find('\n') != text.npos;
  return std::max({price::stored_byte * growth.of(passage), passage.bytes(),
                   has_spaces ? 0 : of_unspaced_byte * text.size()});
}

}  // namespace

std::string subject_of(const Rendition& rendition, const Passage& passage) {
  constexpr std::uint64_t most_of_each = 120;  // Every passage repeats them.
  std::string subject;
  const auto add = [&](std::string_view line) {
    line = line.substr(0, skip_forward(line, 0, most_of_each));
    if (subject.find(line) == std::string::npos) subject.append(line).append("\n");
  };
  if (const std::optional<std::string>& title = rendition.metadata.value().title) add(*title);
  for (const Slice heading : passage.headings) add(heading.of(rendition.text));
  return subject;
}

Passages passages_of(Document& document, bool with_rendition) {
  constexpr Needs needs{.blocks = Outline::blocks, .metadata = true};
  Reading& reading = reading_of(document);
  Passages passages;
  const bool is_kept = with_rendition && is_worth_keeping(reading, needs);
  const Rendition& rendition = reading.render(needs);
  Budget& budget = reading.budget();
  const std::string_view text = rendition.text;
  passages.language = language_of(rendition);
  passages.byline = byline_of(*rendition.metadata);
  Stemmer stemmer(passages.language);
  IndexGrowth growth(text.size());
  const auto add = [&](Slice slice, const std::vector<std::string_view>& headings) {
    Passage& passage = passages.all.emplace_back(
        Passage{slice, {}, terms_of(slice.of(text)), stemmer.stems_to_index(slice.of(text))});
    for (const std::string_view heading : headings) {  // Each is a part of `text`.
      const auto start = static_cast<std::size_t>(heading.data() - text.data());
      passage.headings.push_back({start, start + heading.size()});
    }
    const std::string subject = subject_of(rendition, passage);
    passage.about = terms_of(subject) + ' ' + stemmer.stems_to_index(subject);
    budget.pay_after_passes(price_of(passage, slice.of(text), growth), "its search index");
  };
  cut_text(rendition, {.joins_sections = false}, add);
  if (is_kept) {
    passages.rendition = pack(reading);
    budget.pay_after_passes(price::stored_byte * passages.rendition->bytes(), "its stored text");
  }
  return passages;
}

}  // namespace verbatim
