#include "search/passages.hpp"

#include "chunk/chunker.hpp"
#include "search/words.hpp"

namespace verbatim {

std::vector<Passage> passages_of(Document& document) {
  Reading& reading = reading_of(document);
  const std::string_view text = reading.text();
  std::vector<Passage> passages;
  const auto add = [&](Slice slice, const std::vector<std::string_view>& headings) {
    Passage& passage = passages.emplace_back(Passage{slice, {}, terms_of(slice.of(text))});
    for (const std::string_view heading : headings) {  // Each is a part of `text`.
      const auto start = static_cast<std::size_t>(heading.data() - text.data());
      passage.headings.push_back({start, start + heading.size()});
    }
  };
  cut_text(Structure(reading, {BlockType::heading, BlockType::note}), {.joins_sections = false},
           add);
  return passages;
}

}  // namespace verbatim
