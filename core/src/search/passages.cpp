#include "search/passages.hpp"

#include "chunk/chunker.hpp"
#include "search/language.hpp"
#include "search/stemmer.hpp"
#include "search/words.hpp"
#include "text/boundaries.hpp"

namespace verbatim {

std::string subject_of(Reading& reading, const Passage& passage) {
  constexpr std::uint64_t most_of_each = 120;  // Every passage repeats them.
  std::string subject;
  const auto add = [&](std::string_view line) {
    line = line.substr(0, skip_forward(line, 0, most_of_each));
    if (subject.find(line) == std::string::npos) subject.append(line).append("\n");
  };
  if (const std::optional<std::string>& title = reading.title()) add(*title);
  for (const Slice heading : passage.headings) add(heading.of(reading.text()));
  return subject;
}

Passages passages_of(Document& document) {
  Reading& reading = reading_of(document);
  const std::string_view text = reading.text();
  Passages passages{language_of(reading)};
  Stemmer stemmer(passages.language);
  const auto add = [&](Slice slice, const std::vector<std::string_view>& headings) {
    Passage& passage = passages.all.emplace_back(
        Passage{slice, {}, terms_of(slice.of(text)), stemmer.stems_to_index(slice.of(text))});
    for (const std::string_view heading : headings) {  // Each is a part of `text`.
      const auto start = static_cast<std::size_t>(heading.data() - text.data());
      passage.headings.push_back({start, start + heading.size()});
    }
    const std::string subject = subject_of(reading, passage);
    passage.about = terms_of(subject) + ' ' + stemmer.stems_to_index(subject);
  };
  cut_text(Structure(reading, {BlockType::heading, BlockType::note}), {.joins_sections = false},
           add);
  return passages;
}

}  // namespace verbatim
