#include "search/passages.hpp"

#include <algorithm>

#include "document/reading.hpp"
#include "search/words.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_bytes = 1500;

struct Heading {
  std::size_t start;
  std::int64_t level;
  std::string text;
};

std::vector<Heading> headings_of(Document& document) {
  std::vector<Heading> headings;
  try {
    document.observe({"heading"}, {{"level", "text", "range"}, OffsetUnit::byte}, [&](Record item) {
      if (item["range"].is_null()) return;
      headings.push_back(
          {item["range"].range().start, item["level"].integer(), item["text"].string()});
    });
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::decline) throw;
  }
  return headings;
}

std::size_t first_cut(std::string_view text) {
  if (text.size() <= most_bytes) return text.size();
  for (const std::string_view mark : {"\n\n", "\n", ". ", " "}) {
    const std::size_t at = text.substr(0, most_bytes).rfind(mark);
    if (at != text.npos && at > most_bytes / 4) return at + mark.size();
  }
  std::size_t at = most_bytes;
  while ((text[at] & 0xC0) == 0x80) --at;
  return at;
}

}  // namespace

std::vector<Passage> passages_of(Document& document) {
  const std::string_view text = reading_of(document).mapped_text().text;
  const std::vector<Heading> headings = headings_of(document);
  std::vector<Passage> passages;
  std::vector<const Heading*> path;
  auto next = headings.begin();
  for (std::size_t start = 0; start < text.size();) {
    for (; next != headings.end() && next->start <= start; ++next) {
      while (!path.empty() && path.back()->level >= next->level) path.pop_back();
      path.push_back(&*next);
    }
    const std::size_t section_end = next == headings.end() ? text.size() : next->start;
    const std::size_t end = start + first_cut(text.substr(start, section_end - start));
    Passage& passage =
        passages.emplace_back(Passage{{start, end}, {}, terms_of(text.substr(start, end - start))});
    for (const Heading* heading : path) passage.headings.push_back(heading->text);
    start = end;
  }
  return passages;
}

}  // namespace verbatim
