#include "view/drawn_pages.hpp"

#include <cmath>
#include <map>

#include "document/picture.hpp"
#include "text/base64.hpp"
#include "view/text_data.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_pictures = 30;  // They take up to 30 seconds, and 12 MB.

std::int64_t in_tenths(double length) { return std::llround(10 * length); }

// Six numbers a word: the distance of its start from that of the word before, its box in tenths of
// a point, and its angle.
std::map<std::size_t, List> words_by_page(Reading& reading) {
  std::map<std::size_t, List> pages;
  std::uint64_t last = 0;
  for (const Landmarks::Box& word : reading.render().landmarks.boxes) {
    const std::uint64_t start = position_of(reading, word.at);
    List& numbers = pages[word.page];
    numbers.insert(numbers.end(), {start - last, in_tenths(word.x0), in_tenths(word.y0),
                                   in_tenths(word.x1), in_tenths(word.y1), word.angle});
    last = start;
  }
  return pages;
}

// Of the pages with marked text first, and then of the others from the start.
std::map<std::size_t, PagePicture> pictures_of(Reading& reading,
                                               const std::map<std::size_t, List>& pages,
                                               std::span<const Slice> marked) {
  std::map<std::size_t, PagePicture> pictures;
  PagePictures scanned(reading);
  const auto ask_for = [&](std::size_t page) {
    if (pictures.size() == most_pictures || pictures.contains(page)) return;
    if (std::optional<PagePicture> picture = scanned.of(page))
      pictures.emplace(page, std::move(*picture));
  };
  for (const Slice slice : marked) {
    for (const Landmarks::Box& line : reading.render().landmarks.lines_of(slice))
      ask_for(line.page);
  }
  for (const auto& [page, words] : pages) ask_for(page);
  return pictures;
}

}  // namespace

List drawn_pages(Reading& reading, std::span<const Slice> marked) {
  std::map<std::size_t, List> pages = words_by_page(reading);
  const std::map<std::size_t, PagePicture> pictures = pictures_of(reading, pages, marked);
  List records;
  for (auto& [number, words] : pages) {
    Record page{{"number", number}};
    page.add("words", std::move(words));
    if (const auto found = pictures.find(number); found != pictures.end()) {
      const PagePicture& picture = found->second;
      page.add("picture", data_url(picture.media_type, picture.bytes));
      page.add("width", in_tenths(picture.width)).add("height", in_tenths(picture.height));
    }
    records.emplace_back(std::move(page));
  }
  return records;
}

}  // namespace verbatim
